import { useState, type ReactElement } from 'react';
import { newId } from '../../teacher/draft/draft';
import { enrol, inTurn, remember } from '../edits';
import type { OpenClass } from '../open-class';
import { inOrder } from '../school-class';
import { answerFor, answersFor, settledAnswers, type Sender } from './match';
import { freeName } from './name-key';

const NEW_CHILD = 'new';

export function giveTo({ shown, matches, save, tell }: OpenClass, sender: Sender, pupilId: string): void {
  const known = shown.pupils.find(({ id }) => id === pupilId);
  const pupil = known ?? { id: newId(), name: freeName(sender.typed, shown.pupils) };
  void save(
    known
      ? remember(answersFor(matches, sender, pupil.id))
      : inTurn(enrol([pupil]), remember([answerFor(sender, pupil.id), ...settledAnswers(matches)])),
  );
  tell(known ? `“${sender.typed}” is ${pupil.name}.` : `Added ${pupil.name} to the register.`);
}

type Props = { open: OpenClass; sender: Sender; pupilId?: string; warning?: string };

/** A choice from the whole register. It waits for its button, since arrow keys change a closed list at each press. */
export function WhoseWork({ open, sender, pupilId = '', warning }: Props): ReactElement {
  const [chosen, setChosen] = useState(pupilId);
  return (
    <>
      <span className="maker-field">
        <select
          aria-label={`Who is “${sender.typed}”?`}
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        >
          {!pupilId && <option value="">Choose a child…</option>}
          <option value={NEW_CHILD}>A new child</option>
          {inOrder(open.shown.pupils).map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </span>
      {chosen !== pupilId && warning && (
        <p role="alert" className="maker-note maker-full">
          {warning}
        </p>
      )}
      {chosen !== pupilId && (
        <button type="button" className="pill primary" onClick={() => giveTo(open, sender, chosen)}>
          Save
        </button>
      )}
    </>
  );
}

import { nameKey } from '@learn-em/core/classroom';
import { browserStore } from '@learn-em/react';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { AskFirst } from '../AskFirst';
import { changePupil, erasePupil, inTurn, merge, remember, shareOf } from '../edits';
import { codesOf, settledAnswers } from '../names/match';
import { tidyName } from '../names/name-key';
import type { OpenClass } from '../open-class';
import { groupsOf, inOrder, type Pupil, type SchoolClass } from '../school-class';
import { editClass } from '../store/changes';
import { classStore } from '../store/useClasses';
import { leftOnDevice } from '../ways/on-device';
import { PasteRegister } from './PasteRegister';

type Props = { open: OpenClass; otherClasses: readonly SchoolClass[] };

function PupilForm({
  open,
  otherClasses,
  pupil,
  onDone,
}: Props & { pupil: Pupil; onDone: () => void }): ReactElement {
  const { shown, matches, save, tell } = open;
  const [name, setName] = useState(pupil.name);
  const [group, setGroup] = useState(pupil.group ?? '');
  const [classId, setClassId] = useState(shown.id);
  const groupsId = useId();
  const target = otherClasses.find(({ id }) => id === classId);
  const isTaken = (target ?? shown).pupils.some(
    (other) => other.id !== pupil.id && nameKey(other.name) === nameKey(name),
  );
  const codes = codesOf(matches, pupil.id);
  const keepMatches = remember(settledAnswers(matches));

  function submit(event: FormEvent): void {
    event.preventDefault();
    const edit = inTurn(
      keepMatches,
      changePupil({ id: pupil.id, name: tidyName(name), ...(group.trim() && { group: tidyName(group) }) }),
    );
    onDone();
    if (!target) return void save(edit);
    const arrive = editClass(target.id, merge(shareOf(edit(shown), pupil.id, codes)));
    const leave = editClass(shown.id, erasePupil(pupil.id, codes));
    void classStore.change((classes) =>
      classes.some(({ id }) => id === target.id) ? leave(arrive(classes)) : classes,
    );
    tell(`Moved ${tidyName(name)} to ${target.name}.`);
  }

  function erase(): void {
    void save(erasePupil(pupil.id, codes));
    tell(
      `The child and their work have been erased from this class.${leftOnDevice(open, [pupil], browserStore.handIns())}`,
    );
  }

  return (
    <form className="maker-row maker-full" aria-label={`Change ${pupil.name}`} onSubmit={submit}>
      <label className="maker-field maker-grow">
        Name
        <input
          value={name}
          maxLength={100}
          dir="auto"
          autoComplete="off"
          spellCheck={false}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <label className="maker-field maker-grow">
        Group
        <input
          value={group}
          maxLength={60}
          list={groupsId}
          autoComplete="off"
          onChange={({ target }) => setGroup(target.value)}
        />
      </label>
      <datalist id={groupsId}>
        {groupsOf(shown.pupils).map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
      {otherClasses.length > 0 && (
        <label className="maker-field maker-grow">
          In class
          <select value={classId} onChange={({ target }) => setClassId(target.value)}>
            {[shown, ...otherClasses].map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <button className="pill primary" disabled={isTaken || !tidyName(name)}>
        Save
      </button>
      {isTaken && (
        <p role="alert" className="maker-problem maker-full">
          Another child has this name. Add a surname or an initial.
        </p>
      )}
      <AskFirst
        label="Erase this child"
        question={`Erase ${pupil.name} from this class, with every hand-in and mark?`}
        onErase={erase}
      />
    </form>
  );
}

export function Register(props: Props): ReactElement {
  const [changing, setChanging] = useState<string>();
  const id = useId();
  function close(): void {
    document.getElementById(id + changing)?.focus();
    setChanging(undefined);
  }
  return (
    <>
      <ul className="class-rows class-register">
        {inOrder(props.open.shown.pupils).map((pupil) => (
          <li key={pupil.id} className="maker-row" data-open={changing === pupil.id || undefined}>
            <span className="maker-grow" translate="no">
              <bdi>{pupil.name}</bdi>
              {pupil.group && <small>{` · ${pupil.group}`}</small>}
            </span>
            <button
              type="button"
              id={id + pupil.id}
              className="maker-quiet"
              aria-label={`Change ${pupil.name}`}
              aria-expanded={changing === pupil.id}
              onClick={() => setChanging(changing === pupil.id ? undefined : pupil.id)}
            >
              Change
            </button>
            {changing === pupil.id && <PupilForm {...props} pupil={pupil} onDone={close} />}
          </li>
        ))}
      </ul>
      <PasteRegister open={props.open} />
    </>
  );
}

import { useState, type ReactElement } from 'react';
import { AskFirst } from '../AskFirst';
import { dayOf, timeOf } from '../dates';
import { removeCodes } from '../edits';
import type { OpenClass } from '../open-class';
import { listName, toldApart } from './list-groups';
import { alsoMoved } from './sentences';
import { WhoseWork } from './WhoseWork';

/** Every hand-in of one list, to give to another child or to remove. */
export function HandInList({ open }: { open: OpenClass }): ReactElement {
  const { shown, matches, save, tell } = open;
  const rows = [...matches.settled, ...matches.questions.map(({ sender }) => ({ sender, pupil: undefined }))]
    .flatMap(({ sender, pupil }) => sender.entries.map((entry) => ({ ...entry, sender, pupil })))
    .sort((a, b) => b.handIn.at - a.handIn.at);
  const lists = toldApart(
    [...new Map(rows.map(({ handIn }) => [handIn.listId, handIn])).values()].map((handIn) => ({
      listId: handIn.listId,
      label: `${listName(open, handIn)} (${handIn.results[0]?.word ?? ''}…), ${dayOf(handIn.at)}`,
    })),
  );
  const [chosen, setChosen] = useState('');
  const listId = (lists.find((list) => list.listId === chosen) ?? lists[0])?.listId;
  function remove(code: string): void {
    void save(removeCodes([code]));
    tell('The hand-in has been removed.');
  }
  return (
    <>
      <label className="maker-field">
        List
        <select value={listId} onChange={({ target }) => setChosen(target.value)}>
          {lists.map(({ listId, label }) => (
            <option key={listId} value={listId}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <ul className="class-rows">
        {rows
          .filter(({ handIn }) => handIn.listId === listId)
          .sort((a, b) => a.sender.typed.localeCompare(b.sender.typed, 'en'))
          .map(({ code, handIn, sender, pupil }) => (
            <li key={code} className="maker-row">
              <span className="maker-grow">
                <bdi translate="no">{sender.typed}</bdi> <small>{timeOf(handIn.at)}</small>
              </span>
              {shown.pupils.length > 0 && (
                <WhoseWork
                  key={pupil?.id}
                  open={open}
                  sender={sender}
                  pupilId={pupil?.id}
                  warning={alsoMoved(open, sender, code)}
                />
              )}
              <AskFirst
                label="Remove"
                name={`${sender.typed}, ${timeOf(handIn.at)}`}
                question={`Erase this hand-in from “${sender.typed}”?`}
                onErase={() => remove(code)}
              />
            </li>
          ))}
      </ul>
    </>
  );
}

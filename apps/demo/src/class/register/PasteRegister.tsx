import { useMemo, useState, type ReactElement } from 'react';
import { nameKey } from '@learn-em/core/classroom';
import { counted } from '../../teacher/counted';
import { newId } from '../../teacher/draft/draft';
import { enrol, inTurn, remember } from '../edits';
import { settledAnswers } from '../names/match';
import type { OpenClass } from '../open-class';
import { readRegister } from './read-register';

const MAX_PUPILS = 500;

export function PasteRegister({ open }: { open: OpenClass }): ReactElement {
  const { shown, entries, matches, save, tell } = open;
  const [text, setText] = useState('');
  const listed = useMemo(() => readRegister(text), [text]);
  const held = new Set(shown.pupils.map(({ name }) => nameKey(name)));
  const fresh = listed.filter(({ name }) => !held.has(nameKey(name))).length;
  const isTooMany = held.size + fresh > MAX_PUPILS;

  function add(): void {
    void save(
      inTurn(remember(settledAnswers(matches)), enrol(listed.map((one) => ({ ...one, id: newId() })))),
    );
    setText('');
    const known = listed.length - fresh;
    tell(
      `Added ${counted(fresh, 'child', 'children')} to the register.${known > 0 ? ` ${counted(known, 'was', 'were')} on it already.` : ''}`,
    );
  }

  function fillFromHandIns(): void {
    setText(
      [...new Map(entries.map(({ handIn }) => [nameKey(handIn.name), handIn.name])).values()].join('\n'),
    );
  }

  return (
    <div className="class-stack">
      <label className="maker-field">
        {held.size > 0
          ? 'Add children: a name a line'
          : 'Your register: a name a line, or columns from a spreadsheet'}
        <textarea
          rows={held.size > 0 ? 2 : 5}
          value={text}
          maxLength={100_000}
          spellCheck={false}
          autoComplete="off"
          dir="auto"
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      {isTooMany && (
        <p
          role="alert"
          className="maker-problem"
        >{`A class holds up to ${MAX_PUPILS} children. Paste one class at a time.`}</p>
      )}
      {!isTooMany && listed.length > 0 && (
        <ul className="class-chips" aria-label="The names as they were read" translate="no">
          {listed.map(({ name, group }) => (
            <li key={name} dir="auto">
              {name}
              {group && <small>{` · ${group}`}</small>}
            </li>
          ))}
        </ul>
      )}
      <div className="maker-row">
        <button
          type="button"
          className="pill primary"
          disabled={listed.length === 0 || isTooMany}
          onClick={add}
        >
          {listed.length > 0 ? `Save ${counted(listed.length, 'name')}` : 'Save the names'}
        </button>
        {held.size === 0 && entries.length > 0 && !text && (
          <button type="button" className="maker-quiet" onClick={fillFromHandIns}>
            Start from the names handed in
          </button>
        )}
      </div>
    </div>
  );
}

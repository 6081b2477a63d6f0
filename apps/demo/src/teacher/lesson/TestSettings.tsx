import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { Desk } from '../draft/desk';
import { languageOf, rowOf, testRowsOf, wordOf, type Row } from '../draft/draft';
import { rowNotes } from '../words/row-notes';
import { isTestStep, stepsOf } from './steps';

const FIELDS = [
  ['word', 'Test word', 60],
  ['sentence', 'Its sentence', 300],
] as const;

/** The day on which the test opens, and the words that it alone asks. */
export function TestSettings({ desk }: { desk: Desk }): ReactElement | null {
  const { draft } = desk.state;
  // While a year is being typed, the field holds dates such as 0002-01-08, which are not to be saved.
  const [typed, setTyped] = useState<string>();
  if (!stepsOf(draft).some(isTestStep)) return null;

  function setDay(day: string): void {
    const isWhole = /^2\d{3}-\d\d-\d\d$/.test(day);
    setTyped(day);
    desk.change((old) => ({ ...old, testFrom: isWhole ? day : undefined }));
  }

  return (
    <div className="maker-test">
      <div className="maker-row">
        <label className="maker-field">
          The test opens on (optional)
          <input
            type="date"
            min="2000-01-01"
            max="2999-12-31"
            value={typed ?? draft.testFrom ?? ''}
            aria-describedby="maker-test-day"
            onChange={({ target }) => setDay(target.value)}
            onBlur={() => setTyped(undefined)}
          />
        </label>
        <small id="maker-test-day" className="maker-grow">
          This is a courtesy and no lock: it goes by the pupil’s own clock, and the words are in the link.
          With no day, the test is open at once.
        </small>
      </div>
      <TestWords desk={desk} />
    </div>
  );
}

/** They are folded away, since the class may be looking at this screen. */
function TestWords({ desk }: { desk: Desk }): ReactElement {
  const { draft } = desk.state;
  const list = useRef<HTMLUListElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const [rows, language] = [testRowsOf(draft), languageOf(draft)];
  const notes = rowNotes(rows, [], language);
  const practised = new Set(draft.rows.map((row) => wordOf(row).toLowerCase()).filter(Boolean));
  const setRows = (testRows: Row[]): void => desk.change((old) => ({ ...old, testRows }));
  const noteOn = (row: Row): string | undefined =>
    practised.has(wordOf(row).toLowerCase())
      ? 'This word is in the list too, so it is not unseen.'
      : notes.get(row.id)?.join(' ');

  function add(): void {
    flushSync(() => setRows([...rows, rowOf({ word: '' }, Math.max(-1, ...rows.map(({ id }) => id)) + 1)]));
    list.current?.lastElementChild?.querySelector('input')?.focus();
  }

  return (
    <details>
      <summary>
        <span key={rows.length}>{`Unseen words for the test (${rows.length})`}</span>
      </summary>
      <small>They follow the rule and are never practised, so the test shows who can use it.</small>
      {draft.week?.isTestPlain && (
        <p className="maker-note">They are turned off above, under From the scheme.</p>
      )}
      <ul ref={list} className="maker-test-words">
        {rows.map((row, index) => (
          <li key={row.id} className="maker-row">
            {FIELDS.map(([part, label, maxLength]) => (
              <label key={part} className="maker-field maker-grow">
                {`${label} ${index + 1}`}
                <input
                  value={row[part]}
                  maxLength={maxLength}
                  lang={language}
                  dir="auto"
                  autoCapitalize={part === 'word' ? 'off' : 'sentences'}
                  onChange={({ target: { value } }) =>
                    setRows(
                      rows.map((each) => (each === row ? { ...row, [part]: value, isTyped: true } : each)),
                    )
                  }
                />
              </label>
            ))}
            <button
              type="button"
              className="maker-quiet"
              aria-label={`Remove test word ${index + 1}`}
              onClick={() => {
                setRows(rows.filter((each) => each !== row));
                adder.current?.focus();
              }}
            >
              Remove
            </button>
            {noteOn(row) && <p className="maker-note maker-full">{noteOn(row)}</p>}
          </li>
        ))}
      </ul>
      <button ref={adder} type="button" className="pill" onClick={add}>
        Add a test word
      </button>
    </details>
  );
}

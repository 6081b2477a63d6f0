import { useRef, useState, type ReactElement } from 'react';
import { withRestored } from '../draft/edits';
import type { Desk } from '../draft/desk';
import { needsCheck } from './row-notes';

const PAGE = 30;

/** The warnings that have no row: guesses about the whole list, and lines that were left out. */
export function ReadingNotes({ desk }: { desk: Desk }): ReactElement {
  const { draft } = desk.state;
  const [shown, setShown] = useState(PAGE);
  const summary = useRef<HTMLElement>(null);
  const guesses = draft.warnings.filter(
    ({ word, dropped, minor }) => word === undefined && dropped === undefined && !minor,
  );
  const restored = new Set(draft.restored);
  const words = new Set(draft.rows.map(({ word }) => word));
  // A word that comes again under another group is not left out: both groups have it.
  const all = draft.warnings.filter(
    ({ dropped, code }) => dropped !== undefined && !(draft.groups && code === 'duplicate'),
  );
  const doubts = all.filter(needsCheck);
  const leftOut = [...doubts, ...all.filter((warning) => !needsCheck(warning))];
  const isBack = (dropped = ''): boolean => restored.has(dropped);
  const count = leftOut.filter(({ dropped }) => !isBack(dropped)).length;

  return (
    <>
      {guesses.slice(0, 10).map(({ message, line, code }) => (
        <p key={`${line} ${message}`} className="maker-note">
          {/^(stray|extra)/.test(code) ? `Line ${line}: ${message}` : message}
        </p>
      ))}
      {leftOut.length > 0 && (
        <details className="maker-left-out" open={doubts.length > 0 && doubts.length <= 6}>
          <summary ref={summary}>
            <span key={count}>{`Left out of the list (${count})`}</span>
          </summary>
          <ul>
            {leftOut.slice(0, shown).map((warning, index) => (
              <li key={`${index} ${warning.message} ${isBack(warning.dropped)}`}>
                <span>{`Line ${warning.line}: ${warning.message}`}</span>
                {isBack(warning.dropped) && <small>Put back, at the end</small>}
                {!isBack(warning.dropped) && !words.has(warning.dropped ?? '') && (
                  <button
                    type="button"
                    className="maker-quiet"
                    aria-label={`Put back ${warning.dropped?.slice(0, 60)}`}
                    onClick={() => {
                      desk.change((old) => withRestored(old, warning));
                      summary.current?.focus();
                    }}
                  >
                    Put back
                  </button>
                )}
              </li>
            ))}
          </ul>
          {leftOut.length > shown && (
            <button type="button" className="maker-quiet" onClick={() => setShown(shown + PAGE * 5)}>
              Show more
            </button>
          )}
        </details>
      )}
    </>
  );
}

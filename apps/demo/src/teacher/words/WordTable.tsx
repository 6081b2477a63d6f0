import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { languageOf, type Row } from '../draft/draft';
import { withoutRow, withRow, withRowBack } from '../draft/edits';
import type { Desk } from '../draft/desk';
import { Pager } from '../Pager';
import { FillSentences } from './FillSentences';
import { COLUMNS, WordRow } from './WordRow';

/** A week's list fits on one page, and ten thousand fields would stall a Chromebook. */
const PAGE = 30;

type Props = { desk: Desk; notes: ReadonlyMap<number, string[]> };

export function WordTable({ desk, notes }: Props): ReactElement {
  const { draft } = desk.state;
  const { change } = desk;
  const table = useRef<HTMLTableElement>(null);
  const undo = useRef<HTMLButtonElement>(null);
  const [wantedPage, setPage] = useState(0);
  const removal = draft.removals[draft.removals.length - 1];
  const pages = Math.max(1, Math.ceil(draft.rows.length / PAGE));
  const page = Math.min(wantedPage, pages - 1);
  const start = page * PAGE;
  const rows = draft.rows.slice(start, start + PAGE);
  const warned = draft.rows.flatMap(({ id }, index) =>
    notes.has(id) && Math.floor(index / PAGE) !== page ? [index] : [],
  );

  /** Makes a change, then turns to a row and puts the cursor in it. */
  function goTo(index: number, edit?: () => void): void {
    flushSync(() => {
      edit?.();
      setPage(Math.floor(index / PAGE));
    });
    table.current?.querySelectorAll('tbody')[index % PAGE]?.querySelector('input')?.focus();
  }

  function remove(row: Row, index: number): void {
    flushSync(() => change((old) => withoutRow(old, row)));
    const buttons = table.current?.querySelectorAll('button');
    (buttons?.[Math.min(index - start, buttons.length - 1)] ?? undo.current)?.focus();
  }

  return (
    <>
      <FillSentences desk={desk} />
      <table ref={table} className="maker-table" aria-label="Your words">
        <thead>
          <tr>
            <td />
            {COLUMNS.map(([part, label]) => (
              <th key={part} scope="col">
                {label} {part !== 'word' && <small>(optional)</small>}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        {rows.map((row, index) => (
          <WordRow
            key={row.id}
            row={row}
            number={start + index + 1}
            notes={notes.get(row.id)}
            language={languageOf(draft)}
            change={change}
            onRemove={() => remove(row, start + index)}
          />
        ))}
      </table>
      <div className="maker-row">
        <button type="button" className="pill" onClick={() => goTo(draft.rows.length, () => change(withRow))}>
          Add a word
        </button>
        {removal && (
          <button
            ref={undo}
            key={removal.row.id}
            type="button"
            className="maker-quiet"
            onClick={() =>
              goTo(removal.index, () => change((old) => withRowBack(old, removal.row, removal.index)))
            }
          >
            {`Undo removing “${removal.row.word}”`}
          </button>
        )}
        {warned.length > 0 && (
          <button
            type="button"
            className="maker-quiet"
            onClick={() => goTo(warned.find((index) => index > start) ?? warned[0] ?? 0)}
          >
            Next warning on another page
          </button>
        )}
        <Pager
          page={page}
          pages={pages}
          place={`${start + 1} to ${start + rows.length} of ${draft.rows.length}`}
          onTurn={setPage}
        />
      </div>
    </>
  );
}

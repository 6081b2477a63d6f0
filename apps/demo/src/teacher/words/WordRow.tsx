import type { ClipboardEvent, ReactElement } from 'react';
import type { Row } from '../draft/draft';
import { withCell, withLines } from '../draft/edits';
import type { Change } from '../draft/desk';

export const COLUMNS = [
  ['word', 'Word', 60],
  ['clue', 'Clue', 300],
  ['sentence', 'Sentence', 300],
] as const;

type Props = {
  row: Row;
  number: number;
  notes?: string[];
  language: string;
  change: Change;
  onRemove: () => void;
};

export function WordRow({ row, number, notes, language, change, onRemove }: Props): ReactElement {
  const notesId = `maker-notes-${row.id}`;

  /** A field holds one line, so the browser would join several into one word. */
  function pasteWords(event: ClipboardEvent<HTMLInputElement>): void {
    const lines = event.clipboardData
      .getData('text/plain')
      .split(/[\n\r\v\u2028\u2029]/)
      .filter((line) => line.trim());
    if (lines.length < 2) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const unselected = value.slice(0, selectionStart ?? 0) + value.slice(selectionEnd ?? 0);
    change((old) => withLines(old, row.id, lines, unselected.trim() !== ''), 'pasting');
  }

  return (
    <tbody data-row={row.id} data-warned={notes && ''}>
      <tr>
        <th scope="row">{number}</th>
        {COLUMNS.map(([part, label, maxLength]) => (
          <td key={part} data-label={label}>
            <input
              value={row[part]}
              aria-label={`${label} ${number}`}
              aria-describedby={notes && notesId}
              maxLength={maxLength}
              lang={language}
              dir="auto"
              autoCapitalize={part === 'sentence' ? 'sentences' : 'off'}
              onChange={({ target: { value } }) => change((old) => withCell(old, row.id, part, value))}
              onPaste={part === 'word' ? pasteWords : undefined}
            />
          </td>
        ))}
        <td>
          <button
            type="button"
            className="maker-remove"
            aria-label={`Remove ${row.word || `row ${number}`}`}
            onClick={onRemove}
          >
            ×
          </button>
        </td>
      </tr>
      {notes && (
        <tr>
          <td />
          <td id={notesId} colSpan={4}>
            {notes.map((note) => (
              <p key={note} className="maker-note">
                {note}
              </p>
            ))}
          </td>
        </tr>
      )}
    </tbody>
  );
}

import type { ReactElement } from 'react';
import type { Row } from '../draft/draft';
import { withCell } from '../draft/edits';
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

import { useRef, type ClipboardEvent, type ReactElement } from 'react';
import type { Change } from '../draft/desk';
import { emojiOf, focusOf, isPlayable, wordOf, type Row } from '../draft/draft';
import { withCell, withLines, withTypedFocus } from '../draft/edits';
import { withPicture } from '../pictures/picking';
import { PicturePicker } from '../pictures/PicturePicker';
import { FocusButton } from './FocusButton';
import { FocusLetters } from './FocusLetters';

export const COLUMNS = [
  ['word', 'Word', 60],
  ['clue', 'Clue', 300],
  ['sentence', 'Sentence', 300],
] as const;

/** The id of the table's list of the groups so far. */
export const GROUP_NAMES = 'maker-group-names';

/** What can open under a row: its letters, for choosing the focus, or the pictures. */
export type Panel = 'letters' | 'pictures';

type Props = {
  row: Row;
  number: number;
  notes?: string[];
  language: string;
  /** The focus to show until the teacher sets one. */
  suggestion?: string;
  hasGroups: boolean;
  hasTranslations: boolean;
  panel: Panel | undefined;
  change: Change;
  onPanelChange: (panel: Panel | undefined) => void;
  onRemove: () => void;
};

export function WordRow(props: Props): ReactElement {
  const { row, number, notes, language, suggestion, hasGroups, hasTranslations } = props;
  const { panel, change, onPanelChange, onRemove } = props;
  const pictureButton = useRef<HTMLButtonElement>(null);
  const focusButton = useRef<HTMLButtonElement>(null);
  const notesId = `maker-notes-${row.id}`;
  const entry = { word: wordOf(row), focus: focusOf(row) };
  const hasWord = isPlayable(entry.word);
  const emoji = emojiOf(row);
  const span = 6 + Number(hasGroups) + Number(hasTranslations);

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

  function takeBrackets(): void {
    if (row.isTyped && row.word.includes(']')) change((old) => withTypedFocus(old, row));
  }

  const toggle = (wanted: Panel): void => onPanelChange(panel === wanted ? undefined : wanted);

  function closePanel(): void {
    onPanelChange(undefined);
    (panel === 'letters' ? focusButton : pictureButton).current?.focus();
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
              onBlur={part === 'word' ? takeBrackets : undefined}
            />
          </td>
        ))}
        {hasTranslations && (
          <td data-label="Translation">
            <input
              value={row.translation ?? ''}
              aria-label={`Translation ${number}`}
              maxLength={300}
              dir="auto"
              autoCapitalize="off"
              spellCheck={false}
              onChange={({ target: { value } }) =>
                change((old) => withCell(old, row.id, 'translation', value))
              }
            />
          </td>
        )}
        {hasGroups && (
          <td data-label="Group">
            <input
              value={row.group ?? ''}
              aria-label={`Group ${number}`}
              list={GROUP_NAMES}
              maxLength={300}
              dir="auto"
              autoCapitalize="off"
              onChange={({ target: { value } }) => change((old) => withCell(old, row.id, 'group', value))}
            />
          </td>
        )}
        <td data-label="Focus">
          {hasWord && (
            <FocusButton
              ref={focusButton}
              entry={entry}
              suggestion={suggestion}
              number={number}
              language={language}
              isOpen={panel === 'letters'}
              onPress={() => toggle('letters')}
            />
          )}
        </td>
        <td data-label="Picture">
          {hasWord && (
            <button
              ref={pictureButton}
              type="button"
              className="maker-picture"
              aria-label={`Picture ${number}, ${entry.word}: ${emoji ?? 'none'}`}
              aria-expanded={panel === 'pictures'}
              onClick={() => toggle('pictures')}
            >
              {emoji ?? '+'}
            </button>
          )}
        </td>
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
      {panel && hasWord && (
        <tr>
          <td />
          <td colSpan={span}>
            {panel === 'pictures' ? (
              <PicturePicker
                word={entry.word}
                language={language}
                emoji={emoji}
                onPick={(picked) => change((old) => withPicture(old, row.id, picked))}
                onDone={closePanel}
              />
            ) : (
              <FocusLetters
                entry={entry}
                suggestion={suggestion}
                language={language}
                onChange={(focus = '') => change((old) => withCell(old, row.id, 'focus', focus))}
                onDone={closePanel}
              />
            )}
          </td>
        </tr>
      )}
      {notes && (
        <tr>
          <td />
          <td id={notesId} colSpan={span}>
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

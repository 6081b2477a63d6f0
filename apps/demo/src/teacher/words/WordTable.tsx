import { useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { focusOf, languageOf, wordOf, type Row } from '../draft/draft';
import { withFocuses, withoutRow, withRow, withRowBack } from '../draft/edits';
import type { Desk } from '../draft/desk';
import { groupsWith, labelsOf, withRowFor } from '../groups/groups';
import { Pager } from '../Pager';
import { FillPictures } from '../pictures/FillPictures';
import { FillSentences } from './FillSentences';
import { FocusHelp } from './FocusHelp';
import { translationsAsClues, withCluesAsTranslations } from './translations';
import { useSuggestedFocus } from './useSuggestedFocus';
import { COLUMNS, GROUP_NAMES, WordRow, type Panel } from './WordRow';

/** A week's list fits on one page, and ten thousand fields would stall a Chromebook. */
const PAGE = 30;

type Props = {
  desk: Desk;
  /** The group of children whose words are shown, and its rows. */
  group: string | undefined;
  rows: readonly Row[];
  notes: ReadonlyMap<number, string[]>;
};

export function WordTable({ desk, group: label, rows: shown, notes }: Props): ReactElement {
  const { draft } = desk.state;
  const { change } = desk;
  const table = useRef<HTMLTableElement>(null);
  const undo = useRef<HTMLButtonElement>(null);
  const [wantedPage, setPage] = useState(0);
  const [opened, setOpened] = useState<{ id: number; panel?: Panel }>();
  const groups = [...new Set(draft.rows.flatMap(({ group }) => group?.trim() || []))];
  const [hasGroups, setHasGroups] = useState(false);
  // Once shown, the column stays, so that it does not vanish while its only group is being retyped.
  if (!hasGroups && groups.length > 0) setHasGroups(true);
  const [hasTranslations, setHasTranslations] = useState(false);
  if (!hasTranslations && draft.rows.some(({ translation }) => translation)) setHasTranslations(true);
  const labels = labelsOf(draft);
  const isShown = (row: Row): boolean => label === undefined || groupsWith(row, labels).includes(label);
  const removal = draft.removals.filter(({ row }) => isShown(row)).pop();
  const leftOut = draft.rows.filter(
    (row) => label !== undefined && row.notFor?.includes(label) && !isShown(row),
  );
  const pages = Math.max(1, Math.ceil(shown.length / PAGE));
  const page = Math.min(wantedPage, pages - 1);
  const start = page * PAGE;
  const rows = shown.slice(start, start + PAGE);
  const suggest = useSuggestedFocus(shown, languageOf(draft));
  const suggestions = rows.map((row) => (focusOf(row) ? undefined : suggest(wordOf(row))));
  const warned = shown.flatMap(({ id }, index) =>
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

  /** Where a place among all the rows comes among those that are shown. */
  function placeOf(index: number): number {
    return draft.rows.slice(0, index).filter(isShown).length;
  }

  function keepSuggestions(): void {
    change((old) => withFocuses(old, suggest));
    table.current?.querySelector<HTMLElement>('.maker-focus')?.focus();
  }

  /** Makes a change that brings a column, and puts the cursor at its top. */
  function goToColumn(heading: string, bring: () => void): void {
    flushSync(bring);
    table.current?.querySelector<HTMLElement>(`[data-label=${heading}] input`)?.focus();
  }

  function remove(row: Row, index: number): void {
    const isShared = label !== undefined && groupsWith(row, labels).length > 1;
    flushSync(() =>
      change((old) => (isShared ? withRowFor(old, row.id, label, false) : withoutRow(old, row))),
    );
    const buttons = table.current?.querySelectorAll<HTMLElement>('.maker-remove');
    (buttons?.[Math.min(index - start, buttons.length - 1)] ?? undo.current)?.focus();
  }

  return (
    <>
      <FillSentences desk={desk} />
      <FillPictures desk={desk} />
      <FocusHelp hasSuggestions={suggestions.some(Boolean)} onKeep={keepSuggestions} />
      <table
        ref={table}
        className="maker-table"
        aria-label="Your words"
        data-crowded={hasGroups || hasTranslations || undefined}
      >
        <thead>
          <tr>
            <td />
            {COLUMNS.map(([part, label]) => (
              <th key={part} scope="col" data-column={part}>
                {label} {part !== 'word' && <small>(optional)</small>}
              </th>
            ))}
            {hasTranslations && <th scope="col">Translation</th>}
            {hasGroups && <th scope="col">Group</th>}
            <th scope="col" data-column="focus">
              Focus
            </th>
            <th scope="col" data-column="picture">
              Picture
            </th>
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
            suggestion={suggestions[index]}
            hasGroups={hasGroups}
            hasTranslations={hasTranslations}
            panel={opened?.id === row.id ? opened.panel : undefined}
            change={change}
            onPanelChange={(panel) => setOpened({ id: row.id, panel })}
            onRemove={() => remove(row, start + index)}
          />
        ))}
      </table>
      <datalist id={GROUP_NAMES}>
        {groups.slice(0, PAGE).map((group) => (
          <option key={group} value={group} />
        ))}
      </datalist>
      <div className="maker-row">
        <button
          type="button"
          className="pill"
          onClick={() => goTo(shown.length, () => change((old) => withRow(old, '', label)))}
        >
          Add a word
        </button>
        {!hasGroups && draft.rows.length > 0 && (
          <button
            type="button"
            className="pill"
            onClick={() => goToColumn('Group', () => setHasGroups(true))}
          >
            Add groups for a sort
          </button>
        )}
        {!hasTranslations && draft.rows.length > 0 && (
          <button
            type="button"
            className="pill"
            onClick={() => goToColumn('Translation', () => setHasTranslations(true))}
          >
            Add translations
          </button>
        )}
        {/^en\b/.test(languageOf(draft)) && translationsAsClues(draft.rows).length > 0 && (
          <button
            type="button"
            className="pill"
            onClick={() => goToColumn('Translation', () => change(withCluesAsTranslations))}
          >
            Use these clues only as translations
          </button>
        )}
        {removal && (
          <button
            ref={undo}
            key={removal.row.id}
            type="button"
            className="maker-quiet"
            onClick={() =>
              goTo(placeOf(removal.index), () =>
                change((old) => withRowBack(old, removal.row, removal.index)),
              )
            }
          >
            {`Undo removing “${removal.row.word}”`}
          </button>
        )}
        {label !== undefined &&
          leftOut.map((row) => (
            <button
              key={row.id}
              type="button"
              className="maker-quiet"
              onClick={() =>
                goTo(placeOf(draft.rows.indexOf(row)), () =>
                  change((old) => withRowFor(old, row.id, label, true)),
                )
              }
            >
              {`Put “${row.word}” back in this group`}
            </button>
          ))}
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
          place={`${start + 1} to ${start + rows.length} of ${shown.length}`}
          onTurn={setPage}
        />
      </div>
    </>
  );
}

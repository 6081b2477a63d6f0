import { useState, type ReactElement } from 'react';
import { counted } from '../counted';
import type { Desk } from '../draft/desk';
import { languageOf, wordOf } from '../draft/draft';
import { COULD_NOT_LOAD } from '../draft/reading';
import { Status } from '../Status';
import { lacksPicture, loadPictures, withPictures } from './picking';

/** One click gives each English word the picture that the scheme or the packs have for it. */
export function FillPictures({ desk }: { desk: Desk }): ReactElement | null {
  const { draft } = desk.state;
  const [outcome, setOutcome] = useState('');
  // A ready-made week has all of ours already.
  const isNeeded = draft.rows.some((row) => lacksPicture(row) && (!draft.week || row.isTyped));
  if (!/^en\b/.test(languageOf(draft)) || !(isNeeded || outcome)) return null;

  async function fill(): Promise<void> {
    const pictures = await loadPictures(draft.rows.filter(lacksPicture).map(wordOf), languageOf(draft));
    const now = desk.state.draft;
    // The teacher may have opened another list while they loaded.
    if (now.id !== draft.id) return;
    const rows = withPictures(now.rows, pictures);
    const added = rows.filter((row, index) => row !== now.rows[index]).length;
    const left = rows.filter(lacksPicture).length;
    // A second press finds nothing more, and must not wipe out the news of the first.
    if (added === 0 && outcome && outcome !== COULD_NOT_LOAD) return;
    if (added > 0) desk.change((old) => ({ ...old, rows }));
    setOutcome(
      [
        `Added ${counted(added, 'picture')}.`,
        left > 0 && `We have none for ${counted(left, 'word')}: press + in a row to choose one.`,
        added > 0 && 'A model chose them, so check that each has your meaning.',
      ]
        .filter(Boolean)
        .join(' '),
    );
  }

  return (
    <div className="maker-row maker-fill">
      <button type="button" className="pill" onClick={() => fill().catch(() => setOutcome(COULD_NOT_LOAD))}>
        Fill in pictures
      </button>
      <Status text={outcome || 'A picture is the clue for a child who cannot read yet.'} />
    </div>
  );
}

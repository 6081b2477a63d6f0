import { useState, type ReactElement } from 'react';
import { languageOf } from '../draft/draft';
import type { Desk } from '../draft/desk';
import { COULD_NOT_LOAD } from '../draft/reading';
import { Status } from '../Status';
import { loadSentences, withSentences } from './sentences';

/** One click gives each word that the packs know its sentence. The packs are in English. */
export function FillSentences({ desk }: { desk: Desk }): ReactElement | null {
  const { draft } = desk.state;
  const [outcome, setOutcome] = useState('');
  const isNeeded = draft.rows.some(({ word, sentence }) => word && !sentence);
  if (!/^en\b/.test(languageOf(draft)) || !(isNeeded || outcome)) return null;

  async function fill(): Promise<void> {
    const sentences = await loadSentences();
    // The teacher may have opened another list while the packs loaded.
    if (desk.state.draft.id !== draft.id) return;
    desk.change((old) => {
      const rows = withSentences(old.rows, sentences);
      const added = rows.filter((row, index) => row !== old.rows[index]).length;
      const left = rows.filter(({ word, sentence }) => word && !sentence.trim()).length;
      const rest = left > 0 ? `The packs have none for ${left} ${left === 1 ? 'word' : 'words'}.` : '';
      setOutcome(`Added ${added} ${added === 1 ? 'sentence' : 'sentences'}. ${rest}`);
      return { ...old, rows };
    });
  }

  return (
    <div className="maker-row">
      <button type="button" className="pill" onClick={() => fill().catch(() => setOutcome(COULD_NOT_LOAD))}>
        Fill in sentences
      </button>
      <Status text={outcome || 'A sentence, shown with the word blanked, gives pupils a clue.'} />
    </div>
  );
}

import type { ReactElement } from 'react';
import type { Desk } from '../draft/desk';
import { languageOf } from '../draft/draft';
import { chooseReading } from '../draft/reading';

type Props = { desk: Desk; onChosen: () => void };

/**
 * Columns headed Polish and English may be for a Polish lesson, or for a child who speaks Polish at home. Only the
 * teacher knows which, so she is told how they were read before she copies a link.
 */
export function EnglishColumn({ desk, onChosen }: Props): ReactElement | null {
  const { draft } = desk.state;
  const { names = [], chosen = '*' } = draft.found.columns ?? {};
  const english = names.findIndex((name) => /^english\b/i.test(name));
  const canRead = draft.file !== undefined || draft.text.trim() !== '';
  const isGuess = canRead && draft.choices.column === undefined && !/^en\b/.test(languageOf(draft));
  if (!isGuess || english < 0 || chosen === '*' || chosen === english) return null;
  return (
    <p className="maker-note maker-row">
      <span key={names[chosen]}>{`Pupils will spell the words in the “${names[chosen]}” column.`}</span>
      <button
        type="button"
        className="maker-quiet"
        onClick={() => {
          void chooseReading(desk, { column: english, sections: undefined });
          onChosen();
        }}
      >
        Spell the English words instead
      </button>
    </p>
  );
}

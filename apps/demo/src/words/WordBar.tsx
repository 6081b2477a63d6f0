import type { ReactElement } from 'react';
import { packCatalog } from '@learn-em/core/packs';
import { focusGame } from '../shell/focus-game';
import { hasLevels, LEVELS, type WordChoice } from './useWordChoice';

const LABELS = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

type WordBarProps = { choice: WordChoice; onChoose: (change: Partial<WordChoice>) => void };

/** The chosen pack, which leads to the others, and its levels. */
export function WordBar({ choice, onChoose }: WordBarProps): ReactElement {
  const pack = packCatalog.find(({ id }) => id === choice.pack);
  return (
    <div className="word-bar">
      <a className="pill" href="#/words" aria-label={`Words: ${pack?.title}. Choose others`}>
        <span aria-hidden="true">{pack?.emoji}</span>
        <span key={choice.pack}>{hasLevels(choice.pack) ? 'Words' : pack?.title}</span>
      </a>
      {hasLevels(choice.pack) && (
        <div className="pills" role="group" aria-label="Level">
          {LEVELS.map((level) => (
            <button
              key={level}
              type="button"
              className="pill"
              aria-pressed={level === choice.level}
              onClick={() => (level === choice.level ? focusGame() : onChoose({ level }))}
            >
              {LABELS[level]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

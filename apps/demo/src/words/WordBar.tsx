import type { ReactElement } from 'react';
import { packCatalog } from '@learn-em/core/packs';
import { focusGame } from '../shell/focus-game';
import { Pill } from '../shell/Pill';
import { nameIn, useSiteText } from '../text/useSiteText';
import { hasLevels, SITE_LEVELS, type WordChoice } from './word-choice';

type WordBarProps = { choice: WordChoice; onChoose: (change: Partial<WordChoice>) => void };

/** The chosen pack, which leads to the others, and its levels. */
export function WordBar({ choice, onChoose }: WordBarProps): ReactElement {
  const text = useSiteText();
  const pack = packCatalog.find(({ id }) => id === choice.pack);
  const name = pack ? nameIn(text.packs, pack) : '';
  const label = hasLevels(choice.pack) ? text.words : name;
  return (
    <div className="word-bar">
      <a className="pill pictured" href="#/words" aria-label={text.wordsChosen(name)}>
        <span aria-hidden="true">{pack?.emoji}</span>
        <span key={label}>{label}</span>
      </a>
      {hasLevels(choice.pack) && (
        <div className="pills" role="group" aria-label={text.level}>
          {SITE_LEVELS.map((level) => (
            <Pill
              key={level}
              icon={level}
              label={text.levels[level]}
              isChosen={level === choice.level}
              onChoose={() => (level === choice.level ? focusGame() : onChoose({ level }))}
            />
          ))}
        </div>
      )}
    </div>
  );
}

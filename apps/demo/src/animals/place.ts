import { createFlower, type Level, type SavedRound } from '@learn-em/core';
import { animals } from '@learn-em/core/packs';
import { LEVELS } from '../words/word-choice';

const SCREENS = ['title', 'levels', 'round'] as const;

/** Where a child is in the Animal Edition. */
export type AnimalsPlace = {
  screen: (typeof SCREENS)[number];
  level: Level;
  /** The animals drawn so far, so that none comes twice. The last is the one in play. */
  drawn: readonly string[];
  moves: SavedRound['moves'];
};

/** A stored place, or the title screen if it is damaged. */
export function readPlace(stored: Partial<AnimalsPlace> | undefined): AnimalsPlace {
  const { drawn, moves } = stored ?? {};
  const isWhole = Array.isArray(drawn) && Array.isArray(moves);
  const isMove = (move: SavedRound['moves'][number] | null): boolean =>
    move?.kind === 'hint' || (move?.kind === 'guess' && typeof move.letter === 'string');
  return {
    screen: (isWhole && SCREENS.find((screen) => screen === stored?.screen)) || 'title',
    level: LEVELS.find((level) => level === stored?.level) ?? 'easy',
    drawn: isWhole ? drawn : [],
    moves: isWhole && moves.every(isMove) ? moves : [],
  };
}

/** A new round, on an animal of `level` that has not been drawn since that level was last used up. */
export function withNextAnimal({ drawn }: AnimalsPlace, level: Level): AnimalsPlace {
  const all = animals.words.filter((entry) => entry.level === level).map(({ word }) => word);
  const fresh = all.filter((word) => !drawn.includes(word));
  const { word } = createFlower({
    words: fresh.length > 0 ? fresh : all.filter((one) => one !== drawn[drawn.length - 1]),
  });
  const kept = fresh.length > 0 ? drawn : drawn.filter((one) => !all.includes(one));
  return { screen: 'round', level, drawn: [...kept, word], moves: [] };
}

import {
  gameCatalog,
  sortBeds,
  type GameName,
  type GameOptions,
  type Lesson,
  type WordList,
} from '@learn-em/core';
import { withDefaults } from '../defaults/defaults';
import type { Draft, Step } from '../draft/draft';
import { optionsFor } from '../game/settings';

export const MAX_STEPS = 20;

const USUAL_GAMES: readonly GameName[] = ['sort', 'tiles', 'flower', 'practice', 'test'];
const USUAL_STEPS: readonly Step[] = USUAL_GAMES.map((game) => ({ game, options: {} }));

export function stepsOf({ steps }: Draft): readonly Step[] {
  return steps?.length ? steps : USUAL_STEPS;
}

export function stepsUnlessUsual(steps: Lesson['steps']): Step[] | undefined {
  const own = steps.map(({ game, options = {} }) => ({ game, options }));
  return JSON.stringify(own) === JSON.stringify(USUAL_STEPS) ? undefined : own;
}

export function titleOfGame(game: GameName): string {
  return gameCatalog.find(({ name }) => name === game)?.title ?? game;
}

export function isTestStep({ game }: Pick<Step, 'game'>): boolean {
  return gameCatalog.some(({ name, isTest }) => name === game && isTest);
}

export function canPlay({ game }: Step, list: WordList): boolean {
  return game !== 'sort' || (list.words.length > 0 && sortBeds(list).beds.length > 0);
}

/**
 * Whether capitals count goes by the list, until a step says otherwise. A lesson has other steps for spelling from
 * memory, so its flower does not end with that unless she asks.
 */
export function optionsOfStep({ game, options }: Step, draft: Draft, list: WordList): GameOptions {
  const chosen = { ignoreCase: draft.options.ignoreCase, spellAtEnd: false, ...options };
  return optionsFor(game, withDefaults(chosen, draft.settings), list);
}

/** The steps that a pupil gets. If none of hers can be played with these words, they are the usual ones. */
export function stepsForPupils(draft: Draft, list: WordList): Lesson['steps'] {
  const playable = stepsOf(draft).filter((step) => canPlay(step, list));
  if (playable.length === 0) return stepsForPupils({ ...draft, steps: undefined }, list);
  return playable.map((step) => {
    const options = optionsOfStep(step, draft, list);
    return { game: step.game, ...(Object.keys(options).length > 0 && { options }) };
  });
}

/** A new step goes before a closing test, since that is where more practice is wanted. */
export function withStepAdded(steps: readonly Step[], game: GameName): Step[] {
  const last = steps[steps.length - 1];
  const at = steps.length - (last && isTestStep(last) && !isTestStep({ game }) ? 1 : 0);
  return [...steps.slice(0, at), { game, options: {} }, ...steps.slice(at)];
}

export function withStepMoved(steps: readonly Step[], from: number, to: number): Step[] {
  const others = steps.filter((_, index) => index !== from);
  return [...others.slice(0, to), ...steps.slice(from, from + 1), ...others.slice(to)];
}

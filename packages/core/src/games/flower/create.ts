import { bareDictionary } from '../../packs/bare-dictionary';
import { toPlayableList, type PlayableList } from '../../words/word-list';
import { startRound } from './round';
import type { FlowerOptions, FlowerState } from './state';

/** The list that a game's options stand for. */
export function listFor(options: FlowerOptions): PlayableList {
  const { word, words, language } = options;
  if (words !== undefined) return toPlayableList(words, options);
  return word === undefined
    ? toPlayableList(bareDictionary(options.level), options)
    : { language, entries: [] };
}

/**
 * A new round of the flower game. Pass the round before as `previous`, and no word repeats until the list is
 * used up.
 */
export function createFlower(options: FlowerOptions = {}, previous?: FlowerState): FlowerState {
  return startRound(listFor(options), options, previous?.opaque);
}

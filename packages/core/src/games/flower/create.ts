import { bareDictionary } from '../../packs/bare-dictionary';
import { toPlayableList, type PlayableList } from '../../words/word-list';
import { ownListFor } from './own-list';
import { startRound } from './round';
import type { FlowerOptions, FlowerState } from './state';

/** The list that a game's options stand for: the dictionary, if they give no word. */
export function listFor(options: FlowerOptions): PlayableList {
  const hasNone = options.word === undefined && options.words === undefined;
  return hasNone ? toPlayableList(bareDictionary(options.level), options) : ownListFor(options);
}

/**
 * A new round of the flower game. Pass the round before as `previous`, and no word repeats until the list is
 * used up.
 */
export function createFlower(options: FlowerOptions = {}, previous?: FlowerState): FlowerState {
  return startRound(listFor(options), options, previous?.opaque);
}

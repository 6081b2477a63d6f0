// Apart from create.ts, so that a bundler can leave the dictionary out of an app's first script.
import { toPlayableList, type PlayableList } from '../../words/word-list';
import type { FlowerOptions } from './state';

/** The caller's own list. A single `word` needs none. */
export function ownListFor(options: FlowerOptions): PlayableList {
  const { word, words, language } = options;
  if (word !== undefined && words === undefined) return { language, entries: [] };
  return toPlayableList(words === undefined ? [] : words, options);
}

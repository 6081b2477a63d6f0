import { LearnEmError } from '../errors';
import type { WordList } from '../words/word-list';
import { CATALOG, LOADERS } from './generated/catalog';

export type PackInfo = {
  /** What `loadPack` takes, such as `england-year-2`. */
  readonly id: string;
  readonly title: string;
  /** A picture to choose it by. */
  readonly emoji: string;
  /** How many words it holds. */
  readonly size: number;
};

/** Every built-in pack, without its words. */
export const packCatalog: readonly PackInfo[] = CATALOG;

/** Fetches one pack alone. */
export async function loadPack(id: string): Promise<WordList> {
  const ids = Object.keys(LOADERS);
  const load = ids.includes(id) && LOADERS[id];
  if (!load)
    throw new LearnEmError('unknown-pack', `There is no pack "${id}". The packs are: ${ids.join(', ')}.`);
  return load();
}

import type { Explanation } from '@learn-em/core/sounds';
import { joinsOf, type Join } from '../joins';

export type WordSum = Omit<Join, 'stem'> & {
  base: string;
  suffix: string;
  /** The base and the suffix as the word spells them. */
  result: string;
};

/** How an explanation's base and suffix join in `word`. A sum that the word does not bear out is never shown. */
export function wordSum(word: string, { sum }: Explanation): WordSum | undefined {
  if (!sum) return undefined;
  return joinsOf(sum.base)
    .map(({ stem, ...join }) => ({ ...sum, ...join, result: stem + sum.suffix }))
    .find(({ result }) => word.toLowerCase().includes(result.toLowerCase()));
}

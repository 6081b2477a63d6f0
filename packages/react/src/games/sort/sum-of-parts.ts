import type { WordPart } from '@learn-em/core/sounds';
import { joinsOf } from '../../sounds/joins';

/** A word as the sum of its parts. */
export type SumOfParts = {
  /** Each part as it is spelled alone, with a doubled letter as a term of its own: hop, p, ing. */
  terms: string[];
  /** Where in the word one term ends and the next begins. */
  joins: number[];
  /** What a suffix does to the letters before it. `to` is empty if they are dropped. */
  change?: { from: string; to: string };
};

type Spelling = Pick<SumOfParts, 'terms' | 'change'> & { letters: string };

function spellingsBeforeSuffix(text: string): Spelling[] {
  return joinsOf(text).map(({ join, letter, changed = '', stem }) => ({
    terms: join === 'double' ? [text, letter] : [text],
    letters: stem,
    change: join === 'drop' || join === 'change' ? { from: letter, to: changed } : undefined,
  }));
}

/** How `parts` make `word` from `start` on. There is none if they do not spell it, or need two changes to do so. */
export function sumOfParts(word: string, parts: readonly WordPart[], start = 0): SumOfParts | undefined {
  const [part, ...later] = parts;
  if (!part) return start === word.length ? { terms: [], joins: [] } : undefined;
  const spellings: Spelling[] =
    later[0]?.kind === 'suffix'
      ? spellingsBeforeSuffix(part.text)
      : [{ terms: [part.text], letters: part.text }];
  for (const { terms, letters, change } of spellings) {
    const end = start + letters.length;
    const rest = word.startsWith(letters, start) && sumOfParts(word, later, end);
    if (!rest || (change && rest.change)) continue;
    return {
      terms: [...terms, ...rest.terms],
      joins: later.length > 0 ? [end, ...rest.joins] : [],
      change: change ?? rest.change,
    };
  }
  return undefined;
}

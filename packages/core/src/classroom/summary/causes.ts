import { explainSpelling } from '../../sounds/causes/explain-spelling';
import { CAUSES, type Cause, type Explanation } from '../../sounds/causes/explanation';
import { byText, collect } from './collect';
import type { PupilSummary } from './list-summary';

/** One way of getting a word wrong, and who wrote it. */
export type Misspelling = Pick<Explanation, 'way'> & {
  word: string;
  typed: string;
  language: string;
  pupils: string[];
};

export type CauseSummary = {
  cause: Cause;
  pupils: string[];
  /** The commonest first. */
  misspellings: Misspelling[];
};

/** Each misspelling that counts, under its most useful cause, with the causes of the most pupils first. */
export function commonCauses(pupils: readonly PupilSummary[]): CauseSummary[] {
  const written = pupils.flatMap(({ name, marks }) =>
    marks.flatMap(({ state, word, typed, language }) =>
      state === 'wrong' && typed ? [{ name, word, typed, language }] : [],
    ),
  );
  // Explaining is the slow part, and many children make the same mistake.
  const alike = collect(written, ({ word, typed, language }) => JSON.stringify([word, typed, language]));
  const explained = [...alike.values()].flatMap((same) => {
    const { word, typed, language } = same[0] as (typeof same)[number];
    const [first] = explainSpelling(word, typed, { language });
    const writers = [...new Set(same.map(({ name }) => name))];
    const misspelling = { word, typed, language, pupils: writers, ...(first?.way && { way: first.way }) };
    return first ? [{ cause: first.cause, misspelling }] : [];
  });
  const names = [...new Set(pupils.map(({ name }) => name))];
  return [...collect(explained, ({ cause }) => cause)]
    .map(([cause, found]) => {
      const misspellings = found
        .map(({ misspelling }) => misspelling)
        .sort(
          (a, b) => b.pupils.length - a.pupils.length || byText(a.word, b.word) || byText(a.typed, b.typed),
        );
      const writers = new Set(misspellings.flatMap((misspelling) => misspelling.pupils));
      return { cause, pupils: names.filter((name) => writers.has(name)), misspellings };
    })
    .sort((a, b) => b.pupils.length - a.pupils.length || CAUSES.indexOf(a.cause) - CAUSES.indexOf(b.cause));
}

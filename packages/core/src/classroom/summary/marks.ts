import type { HandIn } from '../../lesson/hand-in';
import type { RoundResult } from '../../words/round-result';

/** The one spelling of a word that counts for a child. */
export type WordMark = {
  word: string;
  language: string;
  /** `helped` is right after Show me. It counts as missed, since it was not from memory. */
  state: 'right' | 'wrong' | 'helped';
  /** `practice` is any spelling from memory outside the test. */
  from: 'test' | 'practice';
  /** What she wrote. It is empty for "I don't know", and may be absent from a paper test. */
  typed?: string;
};

function markOf({ game, word, language, correct, helped, typed }: RoundResult): WordMark {
  return {
    word,
    language,
    state: !correct ? 'wrong' : helped ? 'helped' : 'right',
    from: game === 'test' ? 'test' : 'practice',
    ...(typed !== undefined && { typed }),
  };
}

/** Each word's first result in a test, or else its latest spelling from memory. The hand-ins come oldest first. */
export function marksOf(handIns: readonly HandIn[]): WordMark[] {
  const counted = new Map<string, RoundResult>();
  for (const { results } of handIns) {
    for (const result of results) {
      if (result.source !== 'recall' || result.unfinished) continue;
      if (counted.get(result.word)?.game !== 'test') counted.set(result.word, result);
    }
  }
  return [...counted.values()].map(markOf);
}

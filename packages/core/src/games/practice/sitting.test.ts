import { describe, expect, it } from 'vitest';
import { toPlayableList } from '../../words/word-list';
import { emptyProgress } from '../../progress/progress';
import { recordAttempt } from '../../progress/record-attempt';
import { createSitting, finishQuestion, type Sitting } from './sitting';

const DAY = '2026-03-02';
const listOf = (letters: string) => toPlayableList([...letters]);
const knows = (word: string, day: string) =>
  recordAttempt(emptyProgress(), { word, language: 'en', correct: true, source: 'recall', day, at: 0 });

function asked(sitting: Sitting, isRight: (word: string, misses: number) => boolean): string {
  const [question] = sitting.questions;
  return question
    ? question.entry.word +
        asked(finishQuestion(sitting, isRight(question.entry.word, question.misses)), isRight)
    : '';
}

describe('a sitting', () => {
  it('has at most ten words, overdue ones first, and knows which are new', () => {
    const sitting = createSitting(knows('m', '2026-02-01'), listOf('abcdefghijklm'), DAY);
    expect(asked(sitting, () => true)).toBe('mabcdefghi');
    expect(sitting.questions.slice(0, 2).map(({ isNew }) => isNew)).toEqual([false, true]);
  });

  it('brings a missed word back after three others', () => {
    const sitting = createSitting(emptyProgress(), listOf('abcde'), DAY);
    expect(asked(sitting, (word, misses) => word !== 'a' || misses > 0)).toBe('abcdae');
  });

  it('ends even if every answer is wrong', () => {
    expect(asked(createSitting(emptyProgress(), listOf('ab'), DAY), () => false)).toBe('ababab');
  });

  it('is empty when nothing is due, unless extra practice is asked for', () => {
    expect(createSitting(knows('a', DAY), listOf('a'), DAY).questions).toEqual([]);
    expect(createSitting(knows('a', DAY), listOf('a'), DAY, true).words).toEqual([{ word: 'a' }]);
  });
});

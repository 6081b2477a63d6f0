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

  it.each([
    ['the next day', '2026-03-03'],
    ['a week later', '2026-03-09'],
  ])('starts with the words that went wrong, ahead of any backlog, %s', (_, day) => {
    const right = { language: 'en', correct: true, source: 'recall', day: DAY } as const;
    const progress = [
      ...[...'abcdefghij'].map((word) => ({ ...right, word, day: '2026-02-20' })),
      { ...right, word: 'k', correct: false },
      { ...right, word: 'k' },
      { ...right, word: 'l', helped: true },
      { ...right, word: 'm', correct: false, source: 'game' as const },
    ].reduce((so, one, at) => recordAttempt(so, { ...one, at }), emptyProgress());
    const sitting = createSitting(progress, listOf('abcdefghijklmn'), day);
    expect(asked(sitting, () => true)).toBe('mklabcdefg');
    expect(sitting.questions.slice(0, 3).map(({ isNew }) => isNew)).toEqual([true, false, false]);
  });

  it('promises no growth for a word that comes back after a miss', () => {
    const sitting = createSitting(emptyProgress(), listOf('a'), DAY);
    expect([sitting, finishQuestion(sitting, false)].map((one) => one.questions[0]?.growthIfRight)).toEqual([
      1, 0,
    ]);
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

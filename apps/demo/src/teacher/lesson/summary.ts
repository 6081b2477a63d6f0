import { blankWord, type WordList } from '@learn-em/core';
import { counted } from '../counted';
import type { Draft } from '../draft/draft';
import { withTestWords } from '../draft/test-words';
import { mentionsGroup } from '../groups/labels';
import { gameWarning } from '../share/game-warning';
import type { GroupLesson } from './lessons';
import { isTestStep, stepsOf, titleOfGame } from './steps';

const DAY = { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric', timeZone: 'UTC' } as const;

export function dayInWords(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', DAY).replace(',', '');
}

/** Enough of a week's words to show that they were read rightly, before she gives out the link. */
const WORDS_SHOWN = 20;

export function wordsInBrief({ words }: WordList): string {
  const shown = words.slice(0, WORDS_SHOWN).map(({ word }) => word);
  return shown.join(', ') + (words.length > WORDS_SHOWN ? ` and ${words.length - WORDS_SHOWN} more` : '');
}

/** What pupils will do, in a line, with the reason if a sort is left out. */
export function summaryOf(draft: Draft, lessons: readonly GroupLesson[]): string {
  const [fullest] = lessons.map(({ lesson }) => lesson).sort((a, b) => b.steps.length - a.steps.length);
  if (!fullest) return '';
  const hasSort = ({ game }: { game: string }): boolean => game === 'sort';
  const unsorted = stepsOf(draft).some(hasSort)
    ? lessons.filter(({ lesson }) => !lesson.steps.some(hasSort))
    : [];
  const whose =
    unsorted.length < lessons.length ? ` for ${unsorted.map(({ group }) => group).join(' and ')}` : '';
  return [
    `The steps: ${fullest.steps.map(({ game }) => titleOfGame(game)).join(', ')}.`,
    fullest.testFrom && `The test opens on ${dayInWords(fullest.testFrom)}.`,
    fullest.testWords && `The test adds ${counted(fullest.testWords.length, 'unseen word')}.`,
    unsorted.length > 0 && `The sort is left out${whose}, as the words have no patterns marked to sort by.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** What a rule tells pupils that the teacher would not want it to. */
export function ruleWarning({ lesson: { list, testWords = [] } }: GroupLesson): string {
  const rule = list.rule?.normalize() ?? '';
  if (mentionsGroup(rule))
    return `Pupils will read this rule, which seems to speak of a group or of ability: “${rule}”`;
  const isGivenAway = testWords.some(({ word }) => blankWord(rule, word) !== rule);
  return isGivenAway ? 'The rule holds one of the test’s unseen words, so pupils will have seen it.' : '';
}

/** What would stop a pupil from playing each step as the teacher means it. */
export function warningsOf({ lesson: { list, steps, testWords = [] } }: GroupLesson): string[] {
  const warnings = steps.map((step) =>
    gameWarning({ ...step, list: isTestStep(step) ? withTestWords(list, testWords) : list }),
  );
  return [...new Set(warnings.filter(Boolean))];
}

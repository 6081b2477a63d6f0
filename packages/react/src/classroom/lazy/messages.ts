import type { CauseSummary } from '@learn-em/core/classroom';
import type { WaitingMessages } from '../waiting-messages';
import { causeSentence, children } from './cause-sentences';

const days = (count: number): string => (count === 1 ? '1 day' : `${count} days`);

/** Each key starts with `class` or `slip`, since a provider's messages are shared by every component. */
export const reportMessages = {
  classEmpty: 'Nobody has handed in yet.',
  classWeek: 'Week',
  classUntitled: 'Spellings',
  classDate: (at: number): string =>
    new Date(at).toLocaleDateString(undefined, { day: 'numeric', month: 'short', year: 'numeric' }),
  classPrint: 'Print this page',
  classPrintSlips: 'Print slips for parents',
  classPrintSlip: 'Print slip',
  classCsv: 'Download CSV',

  classMissing: 'Who has not handed in?',
  classMissingCount: (count: number): string => `${children(count)} ${count === 1 ? 'has' : 'have'} not.`,
  classNoneMissing: 'Everyone has handed in.',
  classNoRegister: (count: number): string =>
    `${children(count)} handed in. Add a register to see who did not.`,
  classOnlySome: (count: number): string => `This lesson was only for some. ${children(count)} handed it in.`,
  classSharedNames: 'A number after a name tells apart two children, or two devices, with that name.',

  classHelp: 'Who needs help?',
  classHelpRule: (score: number): string =>
    `Anyone under ${score}%, or who has spelled nothing from memory when others have.`,
  classNoHelp: 'Nobody, among those who handed in.',
  classNoScores: 'It is too soon to say: nobody has spelled these words from memory.',
  classNoScore: 'nothing from memory',

  classTeach: 'What should I teach next?',
  classCause: (cause: CauseSummary): string => causeSentence(cause),
  classNoMistakes: 'There are no misspellings to teach from.',
  classNoCause: 'The mistakes have no clear cause. The most missed words are:',
  classMoreCauses: (count: number): string => (count === 1 ? '1 more cause' : `${count} more causes`),
  classReteach: 'Make a lesson',
  classReteachFailed: 'The lesson could not be made. Check your connection, and reload the page.',

  classGrid: 'What each child wrote',
  classList: (place: number): string => `List ${place}`,
  classKey:
    '✓ right. ✗ wrong, with what was written. ◐ right after Show me, which counts as missed. – not yet spelled from memory. A mark in (brackets) is from practice, and the rest are from the test.',
  className: 'Name',
  classMissedBy: 'Missed by',
  classUnseenWord: 'unseen',
  classRight: 'right',
  classWrong: 'wrong',
  classHelped: 'right after Show me',
  classNotSpelled: 'not yet spelled',
  classInPractice: 'in practice',
  classNoAnswer: 'no answer',

  classPupils: 'Each child',
  classTransfer: (practised: number, unseen: number): string =>
    `In the test, ${practised}% of the practised words were right, and ${unseen}% of the unseen words that follow the same rule.`,
  classGroup: 'Group',
  classDays: 'Days practised',
  classScore: 'Score',
  classTest: 'Test',
  classTestNone: 'not taken',
  classTestBegun: 'not finished',
  classTestDone: 'done',
  classPractised: 'Practised words',
  classUnseen: 'Unseen words',
  classOutOf: (right: number, all: number): string => `${right} of ${all}`,
  classWeeks: 'Recent weeks',
  classSlip: 'For parents',
  classNotHandedIn: 'not handed in',
  classCsvColumns: [
    'Week',
    'Group',
    'Name',
    'Days practised',
    'Score (%)',
    'Word',
    'Unseen',
    'Result',
    'Wrote',
    'From',
  ],

  slipDays: (count: number): string =>
    count > 0 ? `Practised on ${days(count)}. Well done!` : 'Thank you for handing in.',
  slipRight: 'Spelled from memory:',
  slipToLearn: 'Words to keep practising:',
  slipNothingYet: 'The next step is to try spelling the words from memory.',
  slipTip: 'A few minutes at home helps: look at a word, say it, cover it, write it, and check it together.',
};

export type ReportMessages = typeof reportMessages;

/** The report's text. It is built in only in English. */
export type ClassReportMessages = ReportMessages & WaitingMessages;

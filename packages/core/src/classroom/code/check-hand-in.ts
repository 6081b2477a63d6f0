import { LearnEmError } from '../../errors';
import type { HandIn } from '../../lesson/hand-in';
import { dayNumber } from '../../progress/days';
import { isLongerThan, MAX_TEXT_LENGTH, MAX_WORDS } from '../../words/limits';
import type { RoundResult } from '../../words/round-result';

const MAX_DAYS = 1000;

/** The last millisecond of the year 9999. */
const LAST_TIME = 253_402_300_799_999;

/** The most bytes that a hand-in may have before it is deflated. */
export const MAX_HAND_IN_BYTES = 250_000;

export function tooLarge(): LearnEmError {
  return new LearnEmError(
    'too-large',
    'A hand-in holds at most 10,000 results, 1,000 days, 300 characters in any one text, and 250 KB in all.',
  );
}

function demand(isMet: boolean, field: string, what: string): void {
  if (!isMet) throw new LearnEmError('invalid-hand-in', `In a hand-in, ${field} must be ${what}.`);
}

function checkText(text: unknown, field: string): void {
  demand(typeof text === 'string', field, 'text');
  if (isLongerThan(text as string, MAX_TEXT_LENGTH)) throw tooLarge();
}

function checkList<Item>(items: Item[], field: string, limit: number, check: (item: Item) => unknown): void {
  demand(Array.isArray(items), field, 'an array');
  if (items.length > limit) throw tooLarge();
  for (const item of items) check(item);
}

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

function checkResult(given: RoundResult): void {
  const result = Object(given) as RoundResult;
  for (const field of ['game', 'word', 'language'] as const) checkText(result[field], `a result's ${field}`);
  if (result.typed !== undefined) checkText(result.typed, "a result's typed");
  const { correct, helped = false, unfinished = true, source, mistakes, hints } = result;
  demand(
    [correct, helped, unfinished].every((flag) => typeof flag === 'boolean'),
    "a result's correct, helped and unfinished",
    'true or false',
  );
  demand(source === 'recall' || source === 'game', "a result's source", '"recall" or "game"');
  demand(isCount(mistakes) && isCount(hints), "a result's mistakes and hints", 'whole numbers from 0');
}

/** Throws a `LearnEmError` unless this can be a code. What is read from a code must pass it too. */
export function checkHandIn(given: HandIn): void {
  const handIn = Object(given) as HandIn;
  if (typeof handIn.name !== 'string' || !handIn.name.trim()) {
    throw new LearnEmError('no-name', "A hand-in needs the child's name.");
  }
  for (const field of ['learnerId', 'name', 'listId', 'title', 'language'] as const) {
    checkText(handIn[field], field);
  }
  demand(isCount(handIn.at) && handIn.at <= LAST_TIME, 'at', 'whole milliseconds since 1970');
  checkList(handIn.days, 'days', MAX_DAYS, dayNumber);
  checkList(handIn.results, 'results', MAX_WORDS, checkResult);
  checkList(handIn.testWords ?? [], 'testWords', MAX_WORDS, (word) => checkText(word, 'a test word'));
}

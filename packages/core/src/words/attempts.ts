import { checkSpelling, type SpellingOptions } from '../letters/check-spelling';
import { isLongerThan, MAX_TEXT_LENGTH } from './limits';

/** What a child has written for a covered word: her first attempt, which is the one that counts, and her latest. */
export type Attempts = readonly string[];

export function withAttempt([first]: Attempts, typed: string): Attempts {
  return first === undefined ? [typed] : [first, typed];
}

/** Whether the attempt that counts was right, or `undefined` before there is one. */
export function isFirstRight(word: string, [first]: Attempts, options: SpellingOptions): boolean | undefined {
  return first === undefined ? undefined : checkSpelling(word, first, options).correct;
}

/** The attempts in stored data, or `undefined` if it is anything else. */
export function readAttempts(stored: unknown): Attempts | undefined {
  const isTyped = (text: unknown): boolean =>
    typeof text === 'string' && !isLongerThan(text, MAX_TEXT_LENGTH);
  return Array.isArray(stored) && stored.every(isTyped) ? stored : undefined;
}

import { LearnEmError } from '../errors';
import { languageFor } from '../letters/alphabets';
import { composed } from '../letters/normal-form';
import { MAX_WORD_LENGTH } from '../words/limits';
import { toEntry } from '../words/word-list';
import { dayNumber } from './days';
import { compareLast, countTries, fullTally, mergeHistories, type History } from './history';
import { linesOf, type Progress } from './progress';
import { fromLine, keyOfLine, sharedLanguage, toLine, wordKey } from './stored-line';
import { combineTallies, tallyOf } from './tally';

/** A `RoundResult` with `day` and `at` added will do. */
export type Attempt = {
  word: string;
  language: string;
  correct: boolean;
  /** An unfinished round says nothing of the child's spelling, so it is not recorded. */
  unfinished?: boolean;
  /** Only `recall` advances a word. A miss in a `game` makes it due. */
  source: 'recall' | 'game';
  typed?: string;
  /** The child asked to see the word. Like a miss, that keeps the day from counting. */
  helped?: boolean;
  /** The learner's own day, as `YYYY-MM-DD`. */
  day: string;
  /** Epoch milliseconds. It orders a day's attempts, and tells a new attempt from one recorded twice. */
  at: number;
};

function checkAttempt(attempt: Attempt): void {
  const fits = {
    word: typeof attempt?.word === 'string' && attempt.word.trim() !== '',
    language: typeof (attempt?.language ?? '') === 'string',
    correct: typeof attempt?.correct === 'boolean',
    source: attempt?.source === 'recall' || attempt?.source === 'game',
    typed: typeof (attempt?.typed ?? '') === 'string',
    helped: typeof (attempt?.helped ?? false) === 'boolean',
    at: typeof attempt?.at === 'number' && attempt.at >= 0 && attempt.at <= Number.MAX_SAFE_INTEGER,
  };
  const [field] = Object.entries(fits).find(([, isFine]) => !isFine) ?? [];
  if (field) throw new LearnEmError('invalid-attempt', `The attempt's "${field}" is missing or not valid.`);
}

/** The history of a word that has had this attempt alone. */
function historyOf(attempt: Attempt): History {
  checkAttempt(attempt);
  const { correct } = attempt;
  const { word } = toEntry(attempt.word);
  const day = dayNumber(attempt.day);
  const isRecall = attempt.source === 'recall';
  const outcome = isRecall ? (correct ? 'right' : 'missed') : correct ? 'game-won' : 'game-lost';
  const typed = correct ? '' : [...composed((attempt.typed ?? '').trim())].slice(0, MAX_WORD_LENGTH).join('');
  const isHelped = isRecall && !!attempt.helped;
  const tries = isRecall ? [{ day, number: 1, correct, typed }] : [];
  return {
    language: sharedLanguage(languageFor(word, attempt.language)),
    last: { day, at: Math.floor(attempt.at), outcome, word },
    lostDay: outcome === 'game-lost' ? day : -1,
    helpedDay: isHelped ? day : -1,
    tries,
    days: isRecall ? [{ day, isClean: correct && !isHelped }] : [],
    tally: { ...tallyOf(tries), helped: +isHelped },
  };
}

/** Whether an attempt's try would be kept, and is not there already. Numbered 0, it loses to its own copy. */
function isNews(known: History, added: History): boolean {
  const tries = added.tries.map((one) => ({ ...one, number: 0 }));
  return mergeHistories(known, { ...added, tries }).tries.some(({ number }) => number === 0);
}

function extend(known: History, added: History): History {
  // An attempt that is neither the latest nor news may have been recorded before, so it is not counted again.
  const counts = compareLast(added.last, known.last) > 0 || isNews(known, added);
  const number = countTries(known.tries) + 1;
  return mergeHistories(known, {
    ...added,
    tries: counts ? added.tries.map((one) => ({ ...one, number })) : [],
    tally: counts ? combineTallies(fullTally(known), added.tally, (a, b) => a + b) : added.tally,
  });
}

/** Where a key is, or belongs, among lines in order. */
function placeOf(key: string, lines: readonly string[]): number {
  let low = 0;
  for (let high = lines.length; low < high;) {
    const middle = (low + high) >> 1;
    if (keyOfLine(lines[middle] as string) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The progress with one more attempt in it. The progress passed in is not changed. */
export function recordAttempt(progress: Progress, attempt: Attempt): Progress {
  const words = [...linesOf(progress)];
  const added = historyOf(attempt);
  if (attempt.unfinished) return progress;
  const key = wordKey(added.language, added.last.word);
  const place = placeOf(key, words);
  const line = words[place];
  if (line && keyOfLine(line) === key) words[place] = toLine(extend(fromLine(line), added));
  else words.splice(place, 0, toLine(added));
  return { version: 1, words };
}

import { LearnEmError } from '../errors';
import { alphabetOf, baseLanguage } from '../letters/alphabets';
import { lowerCase } from '../letters/fold';
import { plainShapes } from '../letters/variants';
import { readAddendum, writeAddendum } from './addendum';
import { LAST_DAY } from './days';
import { OUTCOMES, type History, type Outcome, type Try } from './history';
import { packNumbers, unpackNumbers } from './packed-numbers';

// A word's history is stored as one line: language|word|numbers|misspelling|…|addendum. docs/maintainers/formats.md gives
// the layout. As plain JSON, a class's histories would be several times what a browser will store.

/** A word has at most ten kept tries. The margin is for later releases; the limit keeps a bad file quick. */
const MOST_NUMBERS = 100;

function damaged(): LearnEmError {
  return new LearnEmError(
    'invalid-progress',
    'This progress is damaged. Open stored text with readProgress.',
  );
}

function fieldsOf(line: string): string[] {
  if (typeof line !== 'string') throw damaged();
  return line.split('|').map((field) => field.replace(/%(25|7C)/g, decodeURIComponent));
}

/** The language that progress is kept under: `en` for `en-GB`. */
export function sharedLanguage(language: string): string {
  return alphabetOf(language)?.language ?? baseLanguage(language);
}

/** What makes two words one: a list typed in capitals shares progress with one that is not. */
export function wordKey(language: string, word: string): string {
  return `${language}|${lowerCase(plainShapes(word), language)}`;
}

export function keyOfLine(line: string): string {
  const [language = '', word = ''] = fieldsOf(line);
  return wordKey(language, word);
}

export function toLine(history: History): string {
  const { language, last, lostDay, tries } = history;
  const numbers = [
    last.day * 4 + OUTCOMES.indexOf(last.outcome),
    last.at,
    lostDay < 0 ? 0 : last.day - lostDay + 1,
  ];
  let later = last.day;
  for (const { day, number, correct } of tries) {
    numbers.push(later - day, number * 2 + +correct);
    later = day;
  }
  const misspellings = tries.filter(({ correct }) => !correct).map(({ typed }) => typed);
  return [language, last.word, packNumbers(numbers), ...misspellings, ...writeAddendum(history)]
    .map((field) => field.replace(/[%|]/g, encodeURIComponent))
    .join('|');
}

/** Throws if the line is damaged. */
export function fromLine(line: string): History {
  const [language = '', word, packed = '', ...rest] = fieldsOf(line);
  const numbers = unpackNumbers(packed);
  const [head = 0, at = 0, sinceLost = 0] = numbers;
  const lastDay = Math.floor(head / 4);
  const hasShape = numbers.length > 2 && numbers.length < MOST_NUMBERS && numbers.length % 2 === 1;
  if (!word || !hasShape || lastDay > LAST_DAY || sinceLost > lastDay + 1) throw damaged();

  const tries: Try[] = [];
  for (let i = 3, day = lastDay; i < numbers.length; i += 2) {
    const [gap = 0, code = 0] = numbers.slice(i);
    const correct = code % 2 === 1;
    const typed = correct ? '' : rest.shift();
    day -= gap;
    if (day < 0 || typed === undefined) throw damaged();
    tries.push({ day, number: Math.floor(code / 2), correct, typed });
  }
  const added = readAddendum(rest[0], tries, lastDay);
  if (!added || rest.length > 1) throw damaged();
  const last = { day: lastDay, at, outcome: OUTCOMES[head % 4] as Outcome, word };
  return { language, last, lostDay: sinceLost ? lastDay - sinceLost + 1 : -1, tries, ...added };
}

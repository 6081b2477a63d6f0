import { isLongerThan, MAX_TEXT_LENGTH, MAX_WORDS } from '../../words/limits';
import type { RoundResult } from '../../words/round-result';
import { tooLarge } from './check-hand-in';
import type { NumberReader, NumberWriter } from './numbers';

/** The bits of a result's mark. */
const CORRECT = 1;
const RECALL = 2;
const TYPED = 4;
const TYPED_OTHERWISE = 8;
const SAYS_IF_HELPED = 16;
const HELPED = 32;
const UNFINISHED = 64;

/** Results that follow one another in one game and language. */
type Stretch = { game: string; language: string; size: number };

function stretchesOf(results: readonly RoundResult[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { game, language } of results) {
    const last = stretches[stretches.length - 1];
    if (last?.game === game && last.language === language) last.size++;
    else stretches.push({ game, language, size: 1 });
  }
  return stretches;
}

function markOf({ word, correct, source, typed, helped, unfinished }: RoundResult): number {
  return (
    (correct ? CORRECT : 0) +
    (source === 'recall' ? RECALL : 0) +
    (typed === undefined ? 0 : typed === word ? TYPED : TYPED + TYPED_OTHERWISE) +
    (helped === undefined ? 0 : helped ? SAYS_IF_HELPED + HELPED : SAYS_IF_HELPED) +
    (unfinished ? UNFINISHED : 0)
  );
}

/** Each field is a column of its own, since a run of equal bytes deflates to almost nothing. */
export function writeResults(
  writer: NumberWriter,
  results: readonly RoundResult[],
  places: ReadonlyMap<string, number>,
  usualLanguage: string,
): void {
  writer.list(stretchesOf(results), ({ game, language, size }) => {
    writer.text(game);
    writer.count(size);
    writer.count(Number(language !== usualLanguage));
    if (language !== usualLanguage) writer.text(language);
  });
  let next = 0;
  for (const { word } of results) {
    const place = places.get(word) as number;
    writer.step(place - next);
    next = place + 1;
  }
  for (const result of results) writer.count(markOf(result));
  for (const { mistakes } of results) writer.count(mistakes);
  for (const { hints } of results) writer.count(hints);
  for (const { word, typed = word } of results) if (typed !== word) writeAttempt(writer, word, typed);
}

export function readResults(
  reader: NumberReader,
  words: readonly string[],
  usualLanguage: string,
): RoundResult[] {
  const stretches = reader.list((): Stretch => ({
    game: reader.text(),
    size: reader.size(),
    language: reader.count() ? reader.text() : usualLanguage,
  }));
  if (stretches.reduce((sum, { size }) => sum + size, 0) > MAX_WORDS) throw tooLarge();

  let next = 0;
  const rounds = stretches.flatMap(({ game, language, size }) =>
    Array.from({ length: size }, () => {
      const place = next + reader.step();
      next = place + 1;
      return { game, word: wordAt(words, place), language };
    }),
  );
  const column = (): number[] => rounds.map(() => reader.count());
  const [marks, mistakes, hints] = [column(), column(), column()];

  return rounds.map((round, at) => {
    const has = (bit: number): boolean => ((marks[at] as number) & bit) > 0;
    return {
      ...round,
      correct: has(CORRECT),
      ...(has(UNFINISHED) && { unfinished: true }),
      source: has(RECALL) ? 'recall' : 'game',
      ...(has(TYPED) && { typed: has(TYPED_OTHERWISE) ? readAttempt(reader, round.word) : round.word }),
      ...(has(SAYS_IF_HELPED) && { helped: has(HELPED) }),
      mistakes: mistakes[at] as number,
      hints: hints[at] as number,
    };
  });
}

export function wordAt(words: readonly string[], place: number): string {
  const word = words[place];
  if (word === undefined) throw new RangeError('A word is missing.');
  if (isLongerThan(word, MAX_TEXT_LENGTH)) throw tooLarge();
  return word;
}

/** Most of a misspelling is right, so this writes where it leaves the word, how much it drops, and what it puts there. */
function writeAttempt(writer: NumberWriter, word: string, typed: string): void {
  const shorter = Math.min(word.length, typed.length);
  let start = 0;
  let end = 0;
  while (start < shorter && word[start] === typed[start]) start++;
  while (start + end < shorter && word[word.length - 1 - end] === typed[typed.length - 1 - end]) end++;
  writer.count(start);
  writer.count(word.length - start - end);
  writer.text(typed.slice(start, typed.length - end));
}

function readAttempt(reader: NumberReader, word: string): string {
  const start = reader.count();
  const dropped = reader.count();
  return word.slice(0, start) + reader.text() + word.slice(start + dropped);
}

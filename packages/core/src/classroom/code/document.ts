// Version 1 of a hand-in's bytes, which docs/maintainers/formats.md sets out. A new field goes last, where this reader ignores it.
import type { HandIn } from '../../lesson/hand-in';
import { dayName, dayNumber } from '../../progress/days';
import { NumberReader, NumberWriter } from './numbers';
import { readResults, wordAt, writeResults } from './results';

/** Days are written as steps from this one, which is near them. */
const dayAt = (time: number): number => dayNumber(new Date(time).toISOString().slice(0, 10));

/** The bytes of a hand-in that has been checked. */
export function toDocument(handIn: HandIn): Uint8Array {
  const { learnerId, name, listId, title, language, at, days, results, testWords } = handIn;
  const words = [...new Set([...results.map(({ word }) => word), ...(testWords ?? [])])];
  const places = new Map(words.map((word, place) => [word, place]));
  const writer = new NumberWriter();

  for (const text of [learnerId, name, listId, title, language]) writer.text(text);
  writer.list(words, (word) => writer.text(word));
  writer.count(at);
  writeSeries(writer, days.map(dayNumber), dayAt(at));
  writer.count(Number(!!testWords));
  if (testWords) {
    writeSeries(
      writer,
      testWords.map((word) => places.get(word) as number),
      0,
    );
  }
  writeResults(writer, results, places, language);
  return Uint8Array.from(writer.bytes);
}

/** Trusts nothing: it may throw, and its result must still go through `checkHandIn`. */
export function fromDocument(bytes: Uint8Array): HandIn {
  const reader = new NumberReader(bytes);
  const learnerId = reader.text();
  const name = reader.text();
  const listId = reader.text();
  const title = reader.text();
  const language = reader.text();
  const words = reader.list(() => reader.text());
  const at = reader.count();
  const days = readSeries(reader, dayAt(at)).map(dayName);
  const testWords = reader.count() ? readSeries(reader, 0).map((place) => wordAt(words, place)) : undefined;
  const results = readResults(reader, words, language);
  return { learnerId, name, listId, title, language, at, days, results, ...(testWords && { testWords }) };
}

function writeSeries(writer: NumberWriter, numbers: readonly number[], start: number): void {
  let last = start;
  writer.list(numbers, (number) => {
    writer.step(number - last);
    last = number;
  });
}

function readSeries(reader: NumberReader, start: number): number[] {
  let last = start;
  return reader.list(() => (last += reader.step()));
}

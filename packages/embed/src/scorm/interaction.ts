import type { RoundResult } from '@learn-em/core';
import type { Field, ScormVersion } from './lms';
import { duration, timestamp } from './time';

/** A round, its word's place in the list from 0, and when it ran. */
export type Answer = { result: RoundResult; place: number; startedAt: number; endedAt: number };

/** The fields of one `cmi.interactions` entry, in the order that runtimes insist on. */
export function interactionFields(answer: Answer, version: ScormVersion): Field[] {
  const { result, place, startedAt, endedAt } = answer;
  const isOld = version === '1.2';
  const miss = isOld ? 'wrong' : 'incorrect';
  const response = fillIn(result.typed ?? (result.correct ? result.word : ''));
  const fields: Field[] = [
    ['id', interactionId(result.word, place)],
    ['type', 'fill-in'],
    ['correct_responses.0.pattern', fillIn(result.word)],
    [isOld ? 'student_response' : 'learner_response', response],
    ['result', result.correct ? 'correct' : result.unfinished ? 'neutral' : miss],
    [isOld ? 'time' : 'timestamp', timestamp(startedAt, version)],
    ['latency', duration(endedAt - startedAt, version)],
    ['description', isOld ? '' : fillIn(result.word)],
  ];
  return fields.filter(([, value]) => value !== '');
}

/** ASCII without spaces. The place makes it unique, and the word makes a teacher's report readable. */
function interactionId(word: string, place: number): string {
  const letters = word.normalize('NFD').replace(/\p{M}/gu, '');
  return ['word', place + 1, ...(letters.match(/[a-z\d]+/gi) ?? [])].join('-');
}

/** Within 250 characters, and without the braces and brackets that 2004 reads as delimiters. */
function fillIn(text: string): string {
  return text
    .slice(0, 250)
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .replace(/\s/g, ' ')
    .replace(/\p{Cs}/gu, '');
}

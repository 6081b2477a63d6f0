// The values that controls offer for props that are not a string, a number or a yes or no.
import { checkSpelling, emptyProgress, recordAttempt, wordStandings } from '@learn-em/react';
import type { FlowerMove, Progress, RoundResult, WordCell, WordEntry, WordList } from '@learn-em/react';

export const aiWords: WordList = {
  title: 'ai and ay',
  language: 'en',
  rule: 'Use ai in the middle of a word, and ay at the end.',
  words: [
    { word: 'rain', emoji: '🌧️', sentence: 'The rain made puddles.', focus: 'r[ai]n', group: 'ai' },
    { word: 'play', sentence: 'We play tag at break.', focus: 'pl[ay]', group: 'ay' },
    { word: 'snail', emoji: '🐌', sentence: 'A snail left a shiny trail.', focus: 'sn[ai]l', group: 'ai' },
    { word: 'tray', sentence: 'Carry the cups on a tray.', focus: 'tr[ay]', group: 'ay' },
  ],
};

export const spanishWords: WordList = {
  language: 'es',
  words: [
    { word: 'araña', emoji: '🕷️' },
    { word: 'árbol', emoji: '🌳' },
  ],
};

export const entries: Record<string, WordEntry> = {
  'A sentence and a picture': { word: 'rain', emoji: '🌧️', sentence: 'The rain made puddles.' },
  'A clue': { word: 'rain', clue: 'It falls from clouds.' },
  'No clue': { word: 'rain' },
};

export function guesses(letters: string): FlowerMove[] {
  return [...letters].map((letter) => ({ kind: 'guess', letter }));
}

/** `_` is a blank, and a capital is a letter that was missed. */
export function cellsFor(pattern: string): WordCell[] {
  return [...pattern].map((text) => {
    if (text === '_') return { text: '', state: 'hidden' };
    if (!/\p{L}/u.test(text)) return { text, state: 'given' };
    return { text: text.toLowerCase(), state: /\p{Lu}/u.test(text) ? 'missed' : 'found' };
  });
}

export const marks = {
  'A missing letter': checkSpelling('rabbit', 'rabit').marks,
  'A swap': checkSpelling('said', 'siad').marks,
  'Wrong and extra letters': checkSpelling('cat', 'katt').marks,
};

export const firstRight: RoundResult = {
  game: 'flower',
  word: 'rain',
  language: 'en',
  correct: true,
  source: 'recall',
  mistakes: 0,
  hints: 0,
};

export const someProgress: Progress = ['2026-01-05', '2026-01-06', '2026-01-09'].reduce(
  (progress, day) => recordAttempt(progress, { ...firstRight, day, at: 0 }),
  emptyProgress(),
);

export const standings = wordStandings(someProgress, '2026-01-09');

export const work = {
  learnerId: '7',
  listId: '0h3k2ab',
  title: 'Words with ai',
  language: 'en',
  days: ['2026-01-05'],
  results: [firstRight],
};

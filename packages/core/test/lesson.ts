import type { Lesson } from '../src/lesson/lesson';
import { pathOf, type PathStep } from '../src/lesson/path';
import { stepWork } from '../src/lesson/step-work';
import { newWork, type SavedLesson } from '../src/lesson/work';
import { saveRun, startRun } from '../src/run/saved-run';
import { stepRun } from '../src/run/step';
import type { RoundResult } from '../src/words/round-result';

export const LESSON: Lesson = {
  list: {
    title: 'Adding -ing',
    language: 'en-GB',
    rule: 'After a short vowel, double the last letter.',
    words: [
      { word: 'hopping', focus: 'ho[pp]ing', group: 'double it', sentence: 'The frog is hopping home.' },
      { word: 'running', focus: 'ru[nn]ing', group: 'double it', sentence: 'The tap is running.' },
      { word: 'jumping', focus: 'jump[ing]', group: 'just add it', sentence: 'We are jumping in puddles.' },
    ],
  },
  steps: [{ game: 'sort' }, { game: 'tiles' }, { game: 'flower' }, { game: 'practice' }, { game: 'test' }],
  testWords: [{ word: 'clapping', sentence: 'The crowd is clapping.' }],
};

export function stepOf(id: string, lesson = LESSON): PathStep {
  return pathOf(lesson).find((step) => step.id === id) as PathStep;
}

export const onDay = (day: string) => ({ day, at: Date.parse(`${day}T10:00Z`) });

type Playing = { lesson?: Lesson; count?: number; day?: string; typed?: Record<string, string> };

/** `work` once she has played the first `count` words of a step, from its start, and is still in it. */
export function played(id: string, work?: SavedLesson, playing: Playing = {}): SavedLesson {
  const { lesson = LESSON, count = Infinity, day = '2027-01-04', typed = {} } = playing;
  const step = stepOf(id, lesson);
  const { game } = step.activity;
  let now = work ?? newWork(lesson);
  let run = startRun(step.words, { restarts: now.places[id]?.run?.restarts }, step.isTest);
  for (const word of step.words.slice(0, count)) {
    const isSpelling = game === 'practice' || game === 'test';
    const result: RoundResult = {
      ...{ game, word, language: lesson.list.language, correct: !typed[word], mistakes: 0, hints: 0 },
      ...(isSpelling ? { source: 'recall', typed: typed[word] ?? word } : { source: 'game' }),
    };
    run = stepRun(stepRun(run, { kind: 'result', result }).state, { kind: 'move-on' }).state;
    now = stepWork(now, { kind: 'run', step, run: saveRun(run) }, onDay(day));
    now = stepWork(now, { kind: 'result', step, result }, onDay(day));
  }
  return now;
}

/** The same, and back at the home. */
export function left(id: string, work?: SavedLesson, playing: Playing = {}): SavedLesson {
  const move = { kind: 'leave', step: stepOf(id, playing.lesson) } as const;
  return stepWork(played(id, work, playing), move, onDay(playing.day ?? '2027-01-04'));
}

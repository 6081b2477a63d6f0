// Every new hook and all that it returns, and what the older ones gained.
import assert from 'node:assert/strict';
import {
  browserStorage,
  emptyProgress,
  LearnerBar,
  LessonPlayer,
  useFlowerGame,
  useLanguage,
  useLearners,
  useLiteFlowerGame,
  usePupilSettings,
  useSpellingPractice,
  type FigureProps,
  type FlowerEvent,
  type FlowerOptions,
  type FlowerStatus,
  type GuessResult,
  type HintResult,
  type Learner,
  type Messages,
  type PracticeStep,
  type Problem,
  type Progress,
  type PupilSettings,
  type RoundResult,
  type SavedPracticeRound,
  type SpellingMark,
  type UseLanguageResult,
  type UseLearnersResult,
  type UsePupilSettingsResult,
  type UseSpellingPracticeOptions,
  type UseSpellingPracticeResult,
  type WordCell,
  type WordEntry,
} from '@learn-em/react';
import type { KeyboardEvent } from 'react';
import { renderToString } from 'react-dom/server';
import { lesson, list, practiceRound } from './documents.js';
import { present } from './present.js';
import { messages } from './translation.js';

function resultOf<Result>(useHook: () => Result): Result {
  const results: Result[] = [];
  function Probe(): null {
    results.push(useHook());
    return null;
  }
  renderToString(<Probe />);
  return present(results.pop());
}

type OwnFlower = {
  word: string;
  language: string;
  status: FlowerStatus;
  picker: { disabled?: boolean };
  blossom: FigureProps;
  feedback: string;
  announcement: string;
  onKeyDown: (event: KeyboardEvent) => void;
  guess: (letter: string) => GuessResult;
  hint: () => HintResult;
};
const flowerOptions: FlowerOptions = { word: 'rain', maxWrongGuesses: 5 };
for (const useGame of [useFlowerGame, useLiteFlowerGame]) {
  const game: OwnFlower = resultOf(() => useGame({ ...flowerOptions, loading: false, messages }));
  assert.deepEqual([game.word, game.language, typeof game.onKeyDown], ['rain', 'en', 'function']);
  assert.deepEqual(game.blossom, { petals: 0, maxPetals: 5, status: 'playing', mood: 'calm' });
}
export const event: FlowerEvent = { kind: 'invalid', reason: 'empty' };

type OwnPractice = {
  step: 'waiting' | 'look' | 'write' | 'mend' | 'right' | 'done';
  entry: WordEntry;
  language: string;
  cells: WordCell[];
  marks: SpellingMark[];
  figure: FigureProps;
  count: { done: number; total: number };
  progress: Progress;
  isKept: boolean;
  feedback: string;
  announcement: string;
  problem: Problem | undefined;
  canSpeak: boolean;
  say: (slowly?: boolean) => void;
  dictate: () => void;
  cover: () => void;
  check: (typed: string) => void;
  showWord: () => void;
  next: () => void;
};
const step: PracticeStep = { phase: 'look', hints: 0, attempts: [] };
const practiceOptions: UseSpellingPracticeOptions = {
  words: list,
  language: 'en-GB',
  loading: false,
  speak: false,
  ignoreCase: true,
  progress: emptyProgress(),
  defaultProgress: emptyProgress(),
  onProgressChange: (progress: Progress) => progress,
  storage: undefined,
  learnerId: '7',
  defaultRound: { ...practiceRound, step },
  onRoundChange: (round: SavedPracticeRound | undefined) => round,
  onAsk: (word: string) => word,
  onRoundEnd: (result: RoundResult) => result,
  messages,
};
const practice: OwnPractice = resultOf((): UseSpellingPracticeResult => useSpellingPractice(practiceOptions));
assert.deepEqual(
  [practice.problem, practice.language, typeof practice.check],
  [undefined, 'en-GB', 'function'],
);
assert.equal(resultOf(() => useSpellingPractice({ loading: true })).step, 'waiting');

type OwnSettings = {
  settings: PupilSettings;
  chosen: PupilSettings;
  change: (settings: PupilSettings) => void;
  reset: () => void;
  status: 'loading' | 'kept' | 'memory' | 'failed';
};
const hers: OwnSettings = resultOf((): UsePupilSettingsResult =>
  usePupilSettings(undefined, '7', { tint: 'blue' }),
);
assert.deepEqual([hers.settings, hers.chosen, hers.status], [{ tint: 'blue' }, {}, 'memory']);

export const byGame: PupilSettings = { speak: 'by-game' };

type OwnLanguage = { messages: Messages | undefined; status: 'loading' | 'ready' | 'failed' };
const english: OwnLanguage = resultOf((): UseLanguageResult => useLanguage('en'));
assert.deepEqual([english.messages, english.status], [undefined, 'ready']);

type OwnLearners = {
  claim?: (id: string) => Promise<boolean>;
  unclaimed?: { words: number; isKept?: boolean; answer: (isMine: boolean) => Promise<void> };
  resumeGuest?: () => void;
  edit?: (id: string, change: { name?: string; picture?: string }) => Promise<boolean>;
  offerName?: () => void;
  nameOffers?: number;
  isTemporary?: boolean;
};
export const child: Learner = { id: 'a', name: 'Bee', picture: '🐝', otherIds: ['b'] };
const learners = resultOf(() => useLearners(browserStorage));
const gained: OwnLearners = learners satisfies Pick<UseLearnersResult, keyof OwnLearners>;
assert.deepEqual([typeof gained.edit, typeof gained.offerName], ['function', 'function']);
assert.match(
  renderToString(<LearnerBar learners={learners} id="own" settings={{ tint: 'blue' }} />),
  /id="own"/,
);
assert.match(
  renderToString(<LessonPlayer lesson={lesson} learners={learners} />),
  /data-part="lesson-player"/,
);

// Every hook and all that it returns, and the learners' bar, which is fed by one.
import assert from 'node:assert/strict';
import {
  browserStorage,
  LearnerBar,
  spanishMessages,
  useFlowerGame,
  useLearners,
  useProgress,
  type FlowerMove,
  type Learner,
  type LearnerBarProps,
  type Problem,
  type Progress,
  type ProgressStorage,
  type RoundResult,
  type SavedRound,
  type UseFlowerGameOptions,
  type UseFlowerGameResult,
  type UseLearnersResult,
  type UseProgressResult,
  type WordCell,
  type WordEntry,
} from '@learn-em/react';
import { createRef, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { round, words } from './documents.js';
import * as translation from './translation.js';

const kept = new Map<string, string>();
const slowStorage: ProgressStorage = {
  getItem: async (key: string) => kept.get(key),
  setItem: async (key: string, text: string) => kept.set(key, text),
  removeItem: (key: string) => kept.delete(key),
};
export const child: Learner = { id: 'a', name: 'Bee', picture: '🐝' };

function assertFunctions(...values: unknown[]): void {
  for (const value of values) assert.equal(typeof value, 'function');
}

const options: UseFlowerGameOptions = {
  word: 'rain',
  words,
  language: 'en',
  level: 'easy',
  maxWrongGuesses: 5,
  seed: 1,
  moves: [
    { kind: 'guess', letter: 'a' },
    { kind: 'guess', letter: 'z' },
  ],
  defaultMoves: [],
  defaultRound: round,
  onMovesChange: (moves: FlowerMove[]) => moves,
  onRoundChange: (saved: SavedRound) => saved,
  onRoundEnd: (result: RoundResult) => result,
  onNext: () => undefined,
};

type OwnBoard = {
  word: string;
  maskedWord: string;
  entry: WordEntry;
  cells: WordCell[];
  petals: number;
  remainingGuesses: number;
  status: 'playing' | 'won' | 'lost';
  guessedLetters: readonly string[];
  unguessedLetters: readonly string[];
  picker: { letters: readonly string[]; correct: string[]; wrong: string[]; language: string };
  problem: Problem | undefined;
  guess: (letter: string) => { outcome: string; reason?: string };
  hint: () => { outcome: string; letter?: string };
  next: () => void;
};

function Board(): ReactNode {
  const game: OwnBoard = useFlowerGame(options) satisfies UseFlowerGameResult;
  assert.deepEqual(
    [game.word, game.entry.word, game.status, game.petals, game.remainingGuesses, game.problem],
    ['rain', 'rain', 'playing', 1, 4, undefined],
  );
  assert.deepEqual([game.picker.correct, game.picker.wrong, game.guessedLetters], [['a'], ['z'], ['a', 'z']]);
  assert.deepEqual([game.cells[1]?.text, game.cells[1]?.state], ['a', 'found']);
  assertFunctions(game.guess, game.hint, game.next);
  assert.equal(useFlowerGame().status, 'playing');
  return game.maskedWord;
}
assert.equal(renderToString(<Board />), '_a__');

type OwnProgress = {
  progress: Progress;
  status: string;
  record: (result: RoundResult) => void;
  merge: (progress: Progress) => void;
};

function Count({ storage }: { storage?: ProgressStorage }): ReactNode {
  const { progress, record, merge }: OwnProgress = useProgress(storage, child.id) satisfies UseProgressResult;
  assertFunctions(record, merge);
  return progress.words.length;
}
for (const storage of [undefined, slowStorage, browserStorage])
  assert.equal(renderToString(<Count storage={storage} />), '0');
export const statuses: UseProgressResult['status'][] = ['loading', 'kept', 'memory', 'failed'];

type OwnLearners = OwnProgress & {
  learner: Learner | undefined;
  learners: readonly Learner[];
  turn: number;
  choose: (id?: string) => void;
  add: (who: { name: string; picture: string }, isPlaying?: boolean) => Promise<Learner | undefined>;
  open: (id: string, added?: Progress) => Promise<{ progress: Progress; status: string }>;
  erase: (id: string) => Promise<boolean>;
};

function Bar({ messages }: Pick<LearnerBarProps, 'messages'>): ReactNode {
  const learners: UseLearnersResult = useLearners(slowStorage);
  const own: OwnLearners = learners;
  assert.deepEqual([own.learner, own.learners, typeof own.turn], [undefined, [], 'number']);
  assertFunctions(own.record, own.merge, own.choose, own.add, own.open, own.erase);
  const props: LearnerBarProps = {
    learners,
    messages,
    theme: 'dark',
    className: 'host',
    style: { margin: 3 },
  };
  return <LearnerBar {...props} ref={createRef<HTMLDivElement>()} />;
}
for (const messages of [{ ...translation.learner, language: 'en' }, spanishMessages]) {
  assert.match(renderToString(<Bar messages={messages} />), /class="[^"]*\bhost\b/);
}

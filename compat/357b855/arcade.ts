// The rules of Snake and Frog.
import assert from 'node:assert/strict';
import {
  createFrog,
  createSnake,
  stepFrog,
  stepSnake,
  wordInPlay,
  type ArcadeOptions,
  type Direction,
  type FrogEvent,
  type FrogMove,
  type FrogState,
  type FrogStep,
  type Position,
  type SnakeEvent,
  type SnakeMove,
  type SnakeState,
  type SnakeStep,
  type WordEntry,
} from '@learn-em/core';
import { result } from './documents.js';

const options: ArcadeOptions = { words: ['rain'], language: 'en', seed: 1 };
export const directions: Direction[] = ['up', 'down', 'left', 'right'];

const turn: SnakeMove = { turn: 'up', wait: false };
const firstSnake: SnakeState = createSnake(options);
const snakeStep: SnakeStep = stepSnake(firstSnake, turn);
const snake: {
  status: string;
  tick: number;
  score: number;
  columns: number;
  rows: number;
  player: readonly Position[];
  chaser: readonly { x: number; y: number }[];
  treasures: readonly (Position & { letter?: string })[];
} = snakeStep.state;
assert.deepEqual([snake.status, snake.tick], ['playing', 1]);
assert.ok(snake.treasures.some(({ letter }) => letter === 'r'));
assert.equal(stepSnake(createSnake()).state.tick, 1);

const shown: { entry: WordEntry; language: string; maskedWord: string } | undefined = wordInPlay(
  createSnake(options, firstSnake),
);
assert.deepEqual([shown?.entry.word, shown?.language, shown?.maskedWord], ['rain', 'en', '____']);

const jump: FrogMove = { jump: 'up' };
const firstFrog: FrogState = createFrog(options);
const frogStep: FrogStep = stepFrog(firstFrog, jump);
const frog: {
  status: string;
  tick: number;
  saved: number;
  lives: number;
  frog: { x: number; row: number; facing: Direction };
  splotches: readonly { x: number; row: number }[];
  cars: readonly { x: number; length: number; row: number; direction: string; color: string }[];
  pads?: readonly { x: number; letter: string }[];
} = frogStep.state;
assert.deepEqual([frog.status, frog.tick, frog.saved], ['playing', 1, 0]);
assert.ok(frog.pads?.length);
assert.equal(wordInPlay(createFrog(options, firstFrog))?.entry.word, 'rain');
assert.equal(wordInPlay(stepFrog(createFrog()).state), undefined);

const sharedEvents: (SnakeEvent & FrogEvent)[] = [
  { kind: 'won' },
  { kind: 'lost' },
  { kind: 'correct', letter: 'r' },
  { kind: 'wrong', letter: 'z', expected: 'r' },
  { kind: 'round-end', result },
];
export const snakeEvents: SnakeEvent[] = [
  ...snakeStep.events,
  ...sharedEvents,
  { kind: 'treasure', points: 1 },
];
export const frogEvents: FrogEvent[] = [
  ...frogStep.events,
  ...sharedEvents,
  { kind: 'saved' },
  { kind: 'hit' },
];

// Every component with every prop, rendered on the server.
// Props are written as typed literals, where a prop that has been removed is an error.
import assert from 'node:assert/strict';
import { emptyProgress } from '@learn-em/core';
import {
  ActivityPlayer,
  Blossom,
  browserStorage,
  FlowerGame,
  FrogGame,
  LetterPicker,
  SnakeGame,
  spanishMessages,
  SpellingPractice,
  today,
  WordGarden,
  type Activity,
  type ActivityMessages,
  type ActivityOutcome,
  type ActivityPlayerProps,
  type BlossomProps,
  type FigureProps,
  type FlowerGameProps,
  type FlowerMove,
  type FrogGameProps,
  type GameOptions,
  type LearnerMessages,
  type LetterOrder,
  type LetterPickerProps,
  type Level,
  type Progress,
  type RoundResult,
  type SavedRound,
  type SnakeGameProps,
  type SpellingPracticeProps,
  type Theme,
  type WordGardenProps,
  type WordList,
  type Words,
  type WordStanding,
} from '@learn-em/react';
import { createRef, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import * as documents from './documents.js';
import * as translation from './translation.js';

const list: WordList = documents.list;
const words: Words = documents.words;
const options: GameOptions = documents.options;
const standings: WordStanding[] = [documents.standing];
const level: Level = 'easy';
const letterOrder: LetterOrder = 'keyboard';
const themes: Theme[] = ['garden', 'dark', 'high-contrast', 'retro'];
const ref = createRef<HTMLDivElement>();
const style = { margin: 3 };
const onRoundEnd = (result: RoundResult): unknown => result;

/** Checks that the common props reach the page, and that the translation does. */
function assertShows(element: ReactNode, text: string): void {
  const html = renderToString(element);
  assert.match(html, /class="[^"]*\bhost\b/);
  for (const part of ['margin:3px', 'data-theme="dark"', text])
    assert.ok(html.includes(part), `No ${part} in ${html}`);
}

function Figure({ petals, maxPetals, status, mood }: FigureProps): ReactNode {
  return <i>{`${petals} of ${maxPetals}, ${status}, ${typeof mood}`}</i>;
}

const flower: FlowerGameProps = {
  word: documents.entry,
  words,
  language: 'en',
  level,
  maxWrongGuesses: 5,
  seed: 1,
  moves: [{ kind: 'guess', letter: 'z' }],
  defaultMoves: [],
  defaultRound: documents.round,
  onMovesChange: (moves: FlowerMove[]) => moves,
  onRoundChange: (round: SavedRound) => round,
  onRoundEnd,
  onNext: () => undefined,
  figure: Figure,
  input: 'picker',
  letterOrder,
  speak: false,
  spellAtEnd: true,
  ignoreCase: true,
  autoFocus: true,
  messages: translation.flower,
  theme: 'dark',
  className: 'host',
  style,
};
assertShows(<FlowerGame {...flower} ref={ref} />, '1 of 5, playing, string');
assertShows(<FlowerGame {...flower} figure="flower" />, '[blossom 1 5]');
assertShows(<FlowerGame {...flower} figure="gallows" input="field" />, '[letterField]');
for (const theme of themes) assert.match(renderToString(<FlowerGame theme={theme} />), /data-game="flower"/);

const blossom: BlossomProps = {
  petals: 2,
  maxPetals: 5,
  status: 'playing',
  mood: 'pleased',
  messages: translation.blossom,
  theme: 'dark',
  className: 'host',
  style,
};
assertShows(<Blossom {...blossom} ref={createRef<SVGSVGElement>()} />, '[blossom 2 5]');
assertShows(<Blossom {...blossom} status="won" mood="calm" />, '[blossomWon]');
assert.match(renderToString(<Blossom status="lost" mood="surprised" />), /<svg/);

const picker: LetterPickerProps = {
  correct: ['a'],
  wrong: ['b'],
  onPick: (letter: string) => letter,
  onRepeat: (letter: string) => letter,
  language: 'en',
  letters: ['a', 'b', 'c'],
  letterOrder,
  disabled: false,
  messages: translation.picker,
  theme: 'dark',
  className: 'host',
  style,
};
assertShows(<LetterPicker {...picker} ref={ref} />, '[wrongLetter b]');
assert.match(renderToString(<LetterPicker letterOrder="alphabetical" />), /data-letter="z"/);

const practice: SpellingPracticeProps = {
  words,
  language: 'en',
  progress: emptyProgress(),
  defaultProgress: emptyProgress(),
  onProgressChange: (progress: Progress) => progress,
  storage: browserStorage,
  learnerId: 'a',
  onRoundEnd,
  speak: false,
  ignoreCase: true,
  letterOrder,
  autoFocus: true,
  messages: translation.practice,
  theme: 'dark',
  className: 'host',
  style,
};
assertShows(<SpellingPractice {...practice} ref={ref} />, '[practiceGame]');
assert.match(renderToString(<SpellingPractice words={list} />), /^<div/);

const garden: WordGardenProps = {
  words: standings,
  day: today(),
  children: <b>Our garden</b>,
  messages: translation.garden,
  theme: 'dark',
  className: 'host',
  style,
};
assertShows(<WordGarden {...garden} ref={ref} />, '[plant 1]');
assert.match(renderToString(<WordGarden words={standings} />), /rain/);

const snake: SnakeGameProps = {
  words,
  language: 'en',
  seed: 1,
  speed: 'slow',
  stepMode: true,
  speak: false,
  onRoundEnd,
  autoFocus: true,
  messages: translation.snake,
  theme: 'dark',
  className: 'host',
  style,
};
assertShows(<SnakeGame {...snake} ref={ref} />, '[snakeGame]');
assert.match(renderToString(<SnakeGame speed="medium" />), /^<div/);

const frog: FrogGameProps = {
  words,
  language: 'en',
  seed: 'Monday',
  speed: 'fast',
  stepMode: true,
  gentle: true,
  speak: false,
  onRoundEnd,
  autoFocus: true,
  messages: translation.frog,
  theme: 'dark',
  className: 'host',
  style,
};
assertShows(<FrogGame {...frog} ref={ref} />, '[frogGame]');
assert.match(renderToString(<FrogGame />), /^<div/);

const spanish: ActivityMessages & LearnerMessages = spanishMessages;
for (const game of documents.games) {
  const activity: Activity = { game, list, options };
  const player: ActivityPlayerProps = {
    activity,
    onComplete: ({ results, score }: ActivityOutcome) => results.length + score,
    onRoundEnd,
    defaultResults: [documents.result],
    onResultsChange: (results: RoundResult[]) => results,
    progress: emptyProgress(),
    autoFocus: true,
    messages: translation.activity,
    theme: 'dark',
    className: 'host',
    style,
  };
  assertShows(<ActivityPlayer {...player} ref={ref} />, '[activityProgress 2 2]');
  assert.match(renderToString(<ActivityPlayer activity={activity} messages={spanish} />), /lang="es"/);
}
export const outcome: ActivityOutcome = { results: [documents.result], score: 0 };

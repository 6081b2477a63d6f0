import type { ComponentType } from 'react';
import type { ArcadeOptions, Direction, FrogEvent, RoundResult, SnakeEvent, WordEntry } from '@learn-em/core';
import type { ArcadePlace, Phonics, SavedArcadeRound, Spelling } from '@learn-em/core/internal';
import type { CommonProps, LoadingOption } from '../frame/props';

export type Speed = 'slow' | 'medium' | 'fast';

/** What Snake and Frog Crossing both take. */
export type ArcadeProps<Messages> = ArcadeOptions &
  LoadingOption &
  CommonProps<Messages> & {
    /** The default is `medium`. */
    speed?: Speed;
    /** The world moves only when the child moves or chooses to wait, and each position is announced. */
    stepMode?: boolean;
    /** Says each word aloud, where the device has a voice for its language. */
    speak?: boolean;
    /** Called once for each word of the spelling form, and again if an `unfinished` word is tried again. */
    onRoundEnd?: (result: RoundResult) => void;
    /** A round from `onRoundChange` to resume. If it is damaged or from another list, a fresh game starts. */
    defaultRound?: SavedArcadeRound;
    /** Called with JSON to store when play starts, and whenever the word, the points or the lives change. */
    onRoundChange?: (round: SavedArcadeRound) => void;
    /** Takes focus on mount, so that Enter starts the game. */
    autoFocus?: boolean;
  };

export type ArcadeState = {
  readonly status: 'playing' | 'won' | 'lost';
  readonly opaque: { readonly spelling?: Spelling };
};

export type ArcadeEvent = SnakeEvent | FrogEvent;

/** The picture to draw is `phase` of the way, from 0 to 1, between `before` and `state`. */
export type BoardProps<State> = { before: State; state: State; phase: number; gentle: boolean };

/** The text that each game words for itself. */
export type ArcadeText = {
  name: string;
  goal: string;
  lost: string;
  score: string;
  /** Announced for these events, before the score. */
  events?: Partial<Record<ArcadeEvent['kind'], string>>;
  positions: () => string;
};

/** How a game plugs into the arcade frame. */
export type ArcadeGame<State, Messages> = {
  id: string;
  create: (options: ArcadeOptions, previous?: State) => State;
  /** A new game that carries on from a place. With `phonics`, it aims at the word's tricky part. */
  resume: (fresh: State, place: ArcadePlace, phonics?: Phonics) => State;
  /** What a place keeps of this game, beside its word. */
  kept: (state: State) => Pick<ArcadePlace, 'points' | 'lives' | 'pads'>;
  /** One tick, or in step mode one move, where no direction means waiting. */
  step: (state: State, direction?: Direction, stepMode?: boolean) => { state: State; events: ArcadeEvent[] };
  tickMs: Record<Speed, number>;
  Board: ComponentType<BoardProps<State>>;
  messages: Partial<Messages>;
  text: (state: State, messages: Messages) => ArcadeText;
  /** Whether the clue leaves no doubt of the word, so that it need not be seen or heard first. */
  isClueEnough?: (entry: WordEntry) => boolean;
};

import type { RandomState } from '../../random/random';
import type { Direction, Position } from '../../arcade/direction';
import type { Spelling, SpellingEvent } from '../../arcade/spelling';

/** It has a `letter` in the spelling form. */
export type Treasure = Position & { readonly letter?: string };

/** One game, as read-only JSON. */
export type SnakeState = {
  /** `won` once every word of the list is spelled. The classic form goes on until it is `lost`. */
  readonly status: 'playing' | 'won' | 'lost';
  readonly tick: number;
  readonly score: number;
  readonly columns: number;
  readonly rows: number;
  /** Head first. */
  readonly player: readonly Position[];
  /** The dangerous snake, head first. */
  readonly chaser: readonly Position[];
  readonly treasures: readonly Treasure[];
  /** Not part of the public API. */
  readonly opaque: {
    readonly heading: Direction;
    /** The chaser's squares a tick, always under the player's one. */
    readonly pace: number;
    /** The chaser moves when this reaches 1. Below 0 it is asleep. */
    readonly stride: number;
    /** The length that the chaser is growing to. */
    readonly length: number;
    readonly spelling?: Spelling;
    readonly random: RandomState;
  };
};

export type SnakeMove = {
  /** The way to go from now on. */
  turn?: Direction;
  /** Keeps the player still for this tick, while the chaser carries on. */
  wait?: boolean;
};

/** What a tick did. The set of kinds can grow, so ignore those that you do not know. */
export type SnakeEvent =
  { kind: 'treasure'; points: number } | { kind: 'won' } | { kind: 'lost' } | SpellingEvent;

export type SnakeStep = { state: SnakeState; events: SnakeEvent[] };

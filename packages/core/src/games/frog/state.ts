import type { RandomState } from '../../random/random';
import type { Direction } from '../../arcade/direction';
import type { Spelling, SpellingEvent } from '../../arcade/spelling';

/** `x` is its left end. `x` and `length` are in sideways jumps. */
export type Car = {
  readonly x: number;
  readonly length: number;
  readonly row: number;
  readonly direction: 'left' | 'right';
  /** A CSS colour. */
  readonly color: string;
};

/** A lily pad takes a frog that jumps from its own column or from the one on either side. */
export type Pad = { readonly x: number; readonly letter: string };

/** One game, as read-only JSON. Row 0 is the start, 1 the lane going right, and 2 the lane going left. */
export type FrogState = {
  /** `won` once every word of the list is complete. The classic form goes on until it is `lost`. */
  readonly status: 'playing' | 'won' | 'lost';
  readonly tick: number;
  readonly saved: number;
  readonly lives: number;
  /** It fills the road from `x` to `x + 1`, where `x` is a whole number from 0 to 8. */
  readonly frog: { readonly x: number; readonly row: number; readonly facing: Direction };
  readonly splotches: readonly { readonly x: number; readonly row: number }[];
  readonly cars: readonly Car[];
  /** Only in the spelling form. */
  readonly pads?: readonly Pad[];
  /** Not part of the public API. */
  readonly opaque: {
    /** How far every car moves in a tick. */
    readonly speed: number;
    /** For each lane, how far its cars must drive before the next one enters. */
    readonly waits: readonly number[];
    readonly spelling?: Spelling;
    readonly random: RandomState;
  };
};

export type FrogMove = { jump?: Direction };

/** What a tick did. The set of kinds can grow, so ignore those that you do not know. */
export type FrogEvent =
  { kind: 'saved' } | { kind: 'hit' } | { kind: 'won' } | { kind: 'lost' } | SpellingEvent;

export type FrogStep = { state: FrogState; events: FrogEvent[] };

import type { ArcadeMessages } from '../../arcade/messages';

export type OwnFrogMessages = {
  /** The game's name. */
  frogGame: string;
  frogGoal: string;
  frogSpellingGoal: string;
  frogLost: string;
  frogScore: (saved: number, lives: number) => string;
  /** Where the frog is. Row 0 is the grass, and columns count from 1. */
  frogSquare: (column: number, row: number) => string;
  /** Announced in step mode: whether a jump up would be safe, and that staying would not. */
  frogClear: string;
  frogBlocked: string;
  frogDanger: string;
  /** Announced when a car hits a frog, and when one reaches the pond. */
  frogHit?: string;
  frogSafe?: string;
};

export type FrogMessages = ArcadeMessages & OwnFrogMessages;

export const frogMessages: Required<OwnFrogMessages> = {
  frogGame: 'Frog Crossing',
  frogGoal: 'Help the frogs hop to the pond!',
  frogSpellingGoal: 'Hop to the missing letter.',
  frogLost: 'No more frogs.',
  frogScore: (saved, lives) => `Saved:\u00a0${saved}\u00a0\u00a0 Lives:\u00a0${lives}`,
  frogSquare: (column, row) => `${row ? `Lane ${row}` : 'Grass'}, column ${column}.`,
  frogClear: 'Clear ahead.',
  frogBlocked: 'Car ahead.',
  frogDanger: 'Car coming!',
  frogHit: 'A car bumped the frog.',
  frogSafe: 'Safe in the pond!',
};

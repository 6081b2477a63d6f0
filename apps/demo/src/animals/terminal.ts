import type { PupilSettings } from '@learn-em/react';

/** The old green screen is the game, so it stays whatever colours a child has chosen. */
export const TERMINAL: PupilSettings = { theme: 'retro', tint: 'none' };

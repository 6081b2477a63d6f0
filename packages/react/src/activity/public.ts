export type { Activity, GameOptions } from '@learn-em/core';
export { ActivityPlayer, type ActivityMessages, type ActivityPlayerProps } from './ActivityPlayer';
export type { ActivityOutcome } from './outcome';

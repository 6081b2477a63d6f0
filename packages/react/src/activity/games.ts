import type { GameName } from '@learn-em/core';
import { FlowerActivity } from '../flower/FlowerActivity';
import type { ActivityGame } from './ActivityRunner';

/** A new game joins the player here. */
export const GAMES: Partial<Record<GameName, ActivityGame>> = {
  flower: FlowerActivity,
};

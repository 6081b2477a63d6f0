import type { GameName } from '@learn-em/core';
import { FlowerActivity } from '../games/flower/FlowerActivity';
import { FrogActivity } from '../games/frog/FrogActivity';
import { PracticeActivity } from '../games/practice/PracticeActivity';
import { SnakeActivity } from '../games/snake/SnakeActivity';
import type { ActivityGame } from './ActivityRunner';

/** A new game joins the player here. */
export const GAMES: Record<GameName, ActivityGame> = {
  flower: FlowerActivity,
  practice: PracticeActivity,
  snake: SnakeActivity,
  frog: FrogActivity,
};

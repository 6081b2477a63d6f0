import type { GameName } from '@learn-em/core';
import { FlowerActivity } from '../flower/FlowerActivity';
import { FrogActivity } from '../frog/FrogActivity';
import { PracticeActivity } from '../practice/PracticeActivity';
import { SnakeActivity } from '../snake/SnakeActivity';
import type { ActivityGame } from './ActivityRunner';

/** A new game joins the player here. */
export const GAMES: Record<GameName, ActivityGame> = {
  flower: FlowerActivity,
  practice: PracticeActivity,
  snake: SnakeActivity,
  frog: FrogActivity,
};

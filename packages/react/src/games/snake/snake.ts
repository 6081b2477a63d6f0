import { createSnake, stepSnake, type Position, type SnakeState } from '@learn-em/core';
import { distance, headOf, resumeSnake, SNAKE_TICK_MS } from '@learn-em/core/internal';
import type { ArcadeGame } from '../../arcade/arcade-game';
import { Lawn } from './Lawn';
import { snakeMessages, type SnakeMessages } from './messages';

/** The chaser's closest part comes first, since any of it is dangerous, and then the treasures, nearest first. */
function positions({ player, chaser, treasures }: SnakeState, messages: SnakeMessages): string {
  const head = headOf(player);
  const byDistance = <T extends Position>(squares: readonly T[]): T[] =>
    [...squares].sort((a, b) => distance(a, head) - distance(b, head));
  const where = (name: string, { x, y }: Position): string =>
    messages.arcadeWhere(name, x - head.x, y - head.y);
  return [
    where(messages.snakeChaser, headOf(byDistance(chaser))),
    ...byDistance(treasures).map((treasure) => where(treasure.letter ?? messages.snakeTreasure, treasure)),
    messages.snakeSquare(head.x + 1, head.y + 1),
  ].join(' ');
}

export const snake: ArcadeGame<SnakeState, SnakeMessages> = {
  id: 'snake',
  create: createSnake,
  resume: resumeSnake,
  points: ({ score }) => score,
  step: (state, turn, stepMode) => stepSnake(state, { turn, wait: stepMode && !turn }),
  tickMs: SNAKE_TICK_MS,
  Board: Lawn,
  messages: snakeMessages,
  text: (state, messages) => ({
    name: messages.snakeGame,
    goal: state.opaque.spelling ? messages.snakeSpellingGoal : messages.snakeGoal,
    lost: messages.snakeCaught,
    score: messages.snakePoints(state.score),
    positions: () => positions(state, messages),
  }),
};

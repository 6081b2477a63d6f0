import { createSnake, stepSnake, type Position, type SnakeState } from '@learn-em/core';
import { distance, headOf, resumeSnake, SNAKE_TICK_MS } from '@learn-em/core/internal';
import type { ArcadeGame } from '../../arcade/arcade-game';
import { Lawn } from './Lawn';
import { snakeMessages, type SnakeMessages } from './messages';

/**
 * Any part of the chaser is dangerous, so its nearest part comes first, with any other that is one move away. Then
 * come its head, which is what moves, and the treasures, nearest first.
 */
function positions({ player, chaser, treasures }: SnakeState, messages: Required<SnakeMessages>): string {
  const head = headOf(player);
  const byDistance = <T extends Position>(squares: readonly T[]): T[] =>
    [...squares].sort((a, b) => distance(a, head) - distance(b, head));
  const where = (name: string, { x, y }: Position): string =>
    messages.arcadeWhere(name, x - head.x, y - head.y);
  const nearest = byDistance(chaser).filter((part, place) => place === 0 || distance(part, head) === 1);
  const mouth = headOf(chaser);
  return [
    ...nearest.map((part) => where(messages.snakeChaser, part)),
    ...(nearest.includes(mouth) ? [] : [where(messages.snakeChaserHead, mouth)]),
    ...(player.slice(1).some((part) => distance(part, mouth) === 1) ? [messages.snakeDanger] : []),
    ...byDistance(treasures).map((treasure) => where(treasure.letter ?? messages.snakeTreasure, treasure)),
    messages.snakeSquare(head.x + 1, head.y + 1),
  ].join(' ');
}

export const snake: ArcadeGame<SnakeState, Required<SnakeMessages>> = {
  id: 'snake',
  create: createSnake,
  resume: resumeSnake,
  kept: ({ score }) => ({ points: score }),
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

import type { ArcadeMessages } from '../../arcade/messages';

export type OwnSnakeMessages = {
  /** The game's name. */
  snakeGame: string;
  snakeGoal: string;
  snakeSpellingGoal: string;
  snakeCaught: string;
  snakePoints: (points: number) => string;
  /** Where the player is, counting from 1 at the top left. */
  snakeSquare: (column: number, row: number) => string;
  /** Names for step mode to announce. */
  snakeTreasure: string;
  snakeChaser: string;
  snakeChaserHead?: string;
  /** Announced in step mode when the other snake's head is beside the player's body. */
  snakeDanger?: string;
};

export type SnakeMessages = ArcadeMessages & OwnSnakeMessages;

export const snakeMessages: Required<OwnSnakeMessages> = {
  snakeGame: 'Snake',
  snakeGoal: 'Find the treasure. Keep away from the grumpy snake!',
  snakeSpellingGoal: 'Find the letters in order.',
  snakeCaught: 'Caught!',
  snakePoints: (points) => `${points} points`,
  snakeSquare: (column, row) => `Column ${column}, row ${row}.`,
  snakeTreasure: 'Treasure',
  snakeChaser: 'Grumpy snake',
  snakeChaserHead: 'Its head',
  snakeDanger: 'It is at your tail!',
};

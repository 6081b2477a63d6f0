export type { SnakeMessages } from './messages';
export { SnakeGame, type SnakeGameProps } from './SnakeGame';

export type { FrogMessages } from './messages';
export { FrogGame, type FrogGameProps } from './FrogGame';

export { mayBeRude } from './list/rude-words';
export { readWordList } from './read-word-list';
export type { ReadOptions, ReadResult, ReadWarning } from './result';

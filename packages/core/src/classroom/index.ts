export type { HandIn } from '../lesson/hand-in';
export { encodeHandIn } from './code/encode';
export { readHandIns, type HandInProblem, type ReadHandIns } from './code/read-hand-ins';

export type { HandIn } from '../lesson/hand-in';

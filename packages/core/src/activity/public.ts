export type { Activity } from './activity';
export { decodeActivity, type DecodedActivity } from './decode';
export { encodeActivity } from './encode';
export type { GameName, GameOptions } from './options';

export const FRAME_PARTS = 6;
const ALL_PARTS = 12;

/**
 * How many of the gallows' twelve parts to draw: six of frame, then head, body, arms and legs. The classic game
 * of six guesses starts with the frame standing. Any other limit spreads all twelve over its guesses.
 */
export function gallowsParts(wrong: number, limit: number): number {
  return limit === 6 ? FRAME_PARTS + wrong : Math.ceil((wrong * ALL_PARTS) / limit);
}

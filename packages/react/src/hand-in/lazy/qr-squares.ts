import { encode } from 'uqr';

/** The most bytes that any QR code holds. */
const CAPACITY = 2953;

/** The white margin that the standard asks for, in squares. */
const QUIET_ZONE = 4;

/** A QR code's side and the outline of its dark squares, or `undefined` if the text is too long for one. */
export function qrSquares(text: string): { size: number; path: string } | undefined {
  if (new TextEncoder().encode(text).length > CAPACITY) return undefined;
  // A screen has no smudges to correct, and the least correction makes the largest squares.
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}

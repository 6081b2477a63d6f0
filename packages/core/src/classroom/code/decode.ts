import { Inflate } from 'fflate';
import { LearnEmError } from '../../errors';
import type { HandIn } from '../../lesson/hand-in';
import { checkHandIn, MAX_HAND_IN_BYTES, tooLarge } from './check-hand-in';
import { dictionary } from './dictionary';
import { fromDocument } from './document';

/** Deflate grows at most about a thousandfold, so a bomb is stopped soon after the limit. */
const INFLATE_STEP = 512;

/** The hand-in in the body of a code whose check is right, or why there is none. Anyone can make a check right. */
export function decodeBody(body: string): HandIn | 'damaged' | 'too-large' {
  try {
    const handIn = fromDocument(inflate(atob(body.replace(/-/g, '+').replace(/_/g, '/'))));
    checkHandIn(handIn);
    return handIn;
  } catch (error) {
    return error instanceof LearnEmError && error.code === 'too-large' ? 'too-large' : 'damaged';
  }
}

function inflate(binary: string): Uint8Array {
  const deflated = Uint8Array.from(binary, (char) => char.charCodeAt(0));
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate({ dictionary: dictionary() }, (chunk) => {
    size += chunk.length;
    if (size > MAX_HAND_IN_BYTES) throw tooLarge();
    chunks.push(chunk);
  });
  for (let at = 0; at < deflated.length; at += INFLATE_STEP) {
    stream.push(deflated.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= deflated.length);
  }
  return Uint8Array.from(chunks.flatMap((chunk) => [...chunk]));
}

import { deflateSync } from 'fflate';
import { seal } from '../../activity/seal';
import { HAND_IN_KIND, type HandIn } from '../../lesson/hand-in';
import { checkHandIn, MAX_HAND_IN_BYTES, tooLarge } from './check-hand-in';
import { dictionary } from './dictionary';
import { toDocument } from './document';

/**
 * A hand-in as one code of letters, digits, `-` and `_`. It leaves out each result's `id`. It rejects with a
 * `LearnEmError` whose code is `no-name`, `invalid-hand-in`, `invalid-day` or `too-large`.
 */
export async function encodeHandIn(handIn: HandIn): Promise<string> {
  checkHandIn(handIn);
  const bytes = toDocument(handIn);
  if (bytes.length > MAX_HAND_IN_BYTES) throw tooLarge();
  return seal(HAND_IN_KIND, deflateSync(bytes, { level: 9, dictionary: dictionary() }));
}

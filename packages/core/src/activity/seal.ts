import { deflateSync } from 'fflate';
import { LearnEmError } from '../errors';
import { MAX_DOCUMENT_BYTES, VERSION } from './document';
import { fingerprint } from './fingerprint';

/** A document as the code of a link. Its kind is a game's name, or `lesson`. */
export function sealDocument(kind: string, document: unknown): string {
  const json = new TextEncoder().encode(JSON.stringify(document));
  if (json.length > MAX_DOCUMENT_BYTES) {
    throw new LearnEmError('too-large', 'This list is over the 2 MB that a link can hold. Split it in two.');
  }
  return seal(kind, deflateSync(json, { level: 9 }));
}

/**
 * `v1-KIND-LENGTH-BODYCHECK`. The kind is in plain sight so that the player can fetch it before decoding. The
 * length tells a link cut short from a damaged one. The check comes last because it is only letters and
 * digits, and mail and chat leave punctuation off the end of a link.
 */
export function seal(kind: string, bytes: Uint8Array): string {
  const body = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replace(/\+/g, '-')
    .replace(/\//g, '_')
    .replace(/=/g, '');
  const rest = body + fingerprint(kind + body);
  return `v${VERSION}-${kind}-${rest.length.toString(36)}-${rest}`;
}

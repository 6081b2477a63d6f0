import { deflateSync } from 'fflate';
import { LearnEmError } from '../errors';
import { optionsOfGame } from '../games/catalog';
import { checkActivity, type Activity } from './activity';
import { MAX_DOCUMENT_BYTES, toDocument, VERSION } from './document';
import { fingerprint } from './fingerprint';

/**
 * The text after `#` in a link. Throws for an activity that cannot be played, an option with a wrong value,
 * or a list past a limit. Options that are not this game's are left out.
 */
export async function encodeActivity(activity: Activity): Promise<string> {
  const checked = checkActivity(activity);
  for (const [name, { values }] of optionsOfGame(checked.game)) {
    if ((activity.options?.[name] ?? undefined) !== checked.options?.[name]) {
      throw new LearnEmError('invalid-option', `The option ${name} must be one of: ${values.join(', ')}.`);
    }
  }
  const json = new TextEncoder().encode(JSON.stringify(toDocument(checked)));
  if (json.length > MAX_DOCUMENT_BYTES) {
    throw new LearnEmError('too-large', 'This list is over the 2 MB that a link can hold. Split it in two.');
  }
  return seal(checked.game, deflateSync(json, { level: 9 }));
}

/**
 * `v1-GAME-LENGTH-BODYCHECK`. The game is in plain sight so that the player can fetch it before decoding. The
 * length tells a link cut short from a damaged one. The check comes last because it is only letters and
 * digits, and mail and chat leave punctuation off the end of a link.
 */
export function seal(game: string, bytes: Uint8Array): string {
  const body = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replace(/\+/g, '-')
    .replace(/\//g, '_')
    .replace(/=/g, '');
  const rest = body + fingerprint(game + body);
  return `v${VERSION}-${game}-${rest.length.toString(36)}-${rest}`;
}

import type { Problem } from '../errors';
import { checkActivity, type Activity } from './activity';
import { fromDocument, type ActivityDocument } from './document';
import { unseal } from './unseal';

/**
 * The error's code is `no-activity`, `cut-short`, `damaged`, `too-large`, `newer-version`, or `wrong-kind` for a
 * lesson's link. The set can grow.
 */
export type DecodedActivity = { ok: true; activity: Activity } | { ok: false; error: Problem };

/**
 * The activity in the text after `#` in a link; the whole link will do too. It forgives what mail and chat
 * add: line breaks, percent-encoding and punctuation at the end. It never rejects.
 */
export async function decodeActivity(code: string): Promise<DecodedActivity> {
  return readCode(code);
}

/** `decodeActivity` for a player that draws in the same task. */
export function readCode(code: string): DecodedActivity {
  return unseal(code, false, (document: ActivityDocument, game) => ({
    activity: checkActivity(fromDocument(game, document)),
  }));
}

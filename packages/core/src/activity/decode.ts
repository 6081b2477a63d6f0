import { Inflate } from 'fflate';
import { LearnEmError, type Problem } from '../errors';
import { checkActivity, type Activity } from './activity';
import { fromDocument, MAX_DOCUMENT_BYTES, VERSION } from './document';
import { fingerprint, FINGERPRINT_LENGTH } from './fingerprint';
import { tidyCode } from './tidy-code';

/** The error's code is `no-activity`, `cut-short`, `damaged`, `too-large` or `newer-version`. The set can grow. */
export type DecodedActivity = { ok: true; activity: Activity } | { ok: false; error: Problem };

const MESSAGES = {
  'no-activity': 'This link has no words in it. Ask for the whole link.',
  'cut-short': 'This link was cut short. Ask for the whole link.',
  damaged: 'This link is damaged. Ask for a new copy of it.',
  'too-large':
    'This link is too large. The limits are 2 MB, 10,000 words, 60 characters a word and 300 a clue.',
  'newer-version': 'This link is from a newer version of Learn ’Em than this one.',
};

type Fault = keyof typeof MESSAGES;

/** Base64 of the largest document, if it does not shrink at all. */
const MAX_CODE_LENGTH = 2_700_000;

/** Deflate grows at most about a thousandfold, so a bomb is stopped within a few megabytes. */
const INFLATE_STEP = 4096;

/**
 * The activity in the text after `#` in a link; the whole link will do too. It forgives what mail and chat
 * add: line breaks, percent-encoding and punctuation at the end. It never rejects.
 */
export async function decodeActivity(code: string): Promise<DecodedActivity> {
  return readCode(code);
}

/** `decodeActivity` for a player that draws in the same task. */
export function readCode(code: string): DecodedActivity {
  let result: Activity | Fault;
  try {
    result = open(code);
  } catch (error) {
    const cause = error instanceof LearnEmError ? error.code : '';
    result = cause === 'unknown-game' ? 'newer-version' : cause.includes('too-') ? 'too-large' : 'damaged';
  }
  return typeof result === 'string'
    ? { ok: false, error: { code: result, message: MESSAGES[result] } }
    : { ok: true, activity: result };
}

function open(code: string): Activity | Fault {
  const text = tidyCode(code);
  if (!text) return 'no-activity';
  if (text.length > MAX_CODE_LENGTH) return 'too-large';
  if (Number(/^v(\d+)-/.exec(text)?.[1]) > VERSION) return 'newer-version';

  const [, game = '', length = '', rest, after = ''] =
    /^v1-([a-z]+)-([\da-z]+)-([\w-]*)(.*)/.exec(text) ?? [];
  if (rest === undefined) return /^v(1(-[a-z]*(-[\da-z]*)?)?)?\W*$/.test(text) ? 'cut-short' : 'damaged';
  const size = parseInt(length, 36);
  // A link shortened for show often ends in an ellipsis.
  if (rest.length < size && !/\w/.test(after)) return 'cut-short';
  const body = rest.slice(0, size - FINGERPRINT_LENGTH);
  if (rest.slice(body.length).replace(/[-_]{1,3}$/, '') !== fingerprint(game + body)) return 'damaged';

  const json = inflate(atob(body.replace(/-/g, '+').replace(/_/g, '/')));
  return json === undefined ? 'too-large' : checkActivity(fromDocument(game, JSON.parse(json)));
}

/** The text in deflated bytes, or nothing once it passes the limit. */
function inflate(binary: string): string | undefined {
  const deflated = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) deflated[at] = binary.charCodeAt(at);
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  const stream = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  for (let at = 0; at < binary.length && size <= MAX_DOCUMENT_BYTES; at += INFLATE_STEP) {
    stream.push(deflated.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= binary.length);
  }
  return size > MAX_DOCUMENT_BYTES ? undefined : text;
}

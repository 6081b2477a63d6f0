import { Inflate } from 'fflate';
import { LearnEmError, type Problem } from '../errors';
import { MAX_DOCUMENT_BYTES, VERSION } from './document';
import { fingerprint, FINGERPRINT_LENGTH } from './fingerprint';
import { tidyCode } from './tidy-code';

/** Where an activity's link has its game, a lesson's has this. No game may take the name. */
export const LESSON_KIND = 'lesson';

const MESSAGES = {
  'no-activity': 'This link has no words in it. Ask for the whole link.',
  'cut-short': 'This link was cut short. Ask for the whole link.',
  damaged: 'This link is damaged. Ask for a new copy of it.',
  'too-large':
    'This link is too large. The limits are 2 MB, 10,000 words, 60 characters a word and 300 a clue.',
  'newer-version': 'This link is from a newer version of Learn ’Em than this one.',
  'wrong-kind': 'This link holds a lesson where one game was expected, or the other way round.',
};

type Fault = keyof typeof MESSAGES;

/** Base64 of the largest document, if it does not shrink at all. */
const MAX_CODE_LENGTH = 2_700_000;

/** Deflate grows at most about a thousandfold, so a bomb is stopped within a few megabytes. */
const INFLATE_STEP = 4096;

/** What `read` makes of the document in a link, or why it cannot be opened. `read` may throw. */
export function unseal<Document, Opened extends object>(
  code: string,
  isLessonWanted: boolean,
  read: (document: Document, kind: string) => Opened,
): ({ ok: true } & Opened) | { ok: false; error: Problem } {
  let fault: Fault;
  try {
    const found = open(code);
    if (typeof found === 'string') fault = found;
    else if (isLessonWanted !== (found.kind === LESSON_KIND)) fault = 'wrong-kind';
    else return { ok: true, ...read(JSON.parse(found.json) as Document, found.kind) };
  } catch (error) {
    const cause = error instanceof LearnEmError ? error.code : '';
    fault = cause === 'unknown-game' ? 'newer-version' : cause.includes('too-') ? 'too-large' : 'damaged';
  }
  return { ok: false, error: { code: fault, message: MESSAGES[fault] } };
}

function open(code: string): { kind: string; json: string } | Fault {
  const text = tidyCode(code);
  if (!text) return 'no-activity';
  if (text.length > MAX_CODE_LENGTH) return 'too-large';
  if (Number(/^v(\d+)-/.exec(text)?.[1]) > VERSION) return 'newer-version';

  const [, kind = '', length = '', rest, after = ''] =
    /^v1-([a-z]+)-([\da-z]+)-([\w-]*)(.*)/.exec(text) ?? [];
  if (rest === undefined) return /^v(1(-[a-z]*(-[\da-z]*)?)?)?\W*$/.test(text) ? 'cut-short' : 'damaged';
  const size = parseInt(length, 36);
  // A link shortened for show often ends in an ellipsis.
  if (rest.length < size && !/\w/.test(after)) return 'cut-short';
  const body = rest.slice(0, size - FINGERPRINT_LENGTH);
  if (rest.slice(body.length).replace(/[-_]{1,3}$/, '') !== fingerprint(kind + body)) return 'damaged';

  const json = inflate(atob(body.replace(/-/g, '+').replace(/_/g, '/')));
  return json === undefined ? 'too-large' : { kind, json };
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

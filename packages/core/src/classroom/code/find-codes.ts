import { VERSION } from '../../activity/document';
import { fingerprint, FINGERPRINT_LENGTH } from '../../activity/fingerprint';
import { LESSON_KIND } from '../../activity/unseal';
import { gameNamed } from '../../games/catalog';
import { HAND_IN_KIND } from '../../lesson/hand-in';
import { MAX_HAND_IN_BYTES } from './check-hand-in';
import { unwrap, type Unwrapped } from './unwrap';

export type Fault = 'cut-short' | 'damaged' | 'too-large' | 'newer-version' | 'lesson-link' | 'activity-link';

/** With no fault, `body` has passed its check. With one, it is as much as was on the code's first line. */
export type FoundCode = { line: number; body: string; fault?: Fault };

/** The start of any code, in either case since a phone may capitalise it; or a hand-in that has lost its start. */
const START =
  /v(\d{1,4})-(handin|[a-z]{1,20}(?=-))(?:-([\da-z]{1,6})-)?|handin-[\da-z]{1,6}-|#\/class\/(?!v\d+-)/gi;

/** No hand-in is shorter, so less than this after a doubtful start is some other text. */
const LEAST_LENGTH = 30;

/** Base64 of the largest hand-in, if it does not shrink at all. */
const MOST_LENGTH = MAX_HAND_IN_BYTES * 1.4;

/** Every code in a text, and everything that was meant to be one. */
export function findCodes(wrapped: string): FoundCode[] {
  const source = unwrap(wrapped);
  const starts = new RegExp(START);
  const found: FoundCode[] = [];
  for (let start = starts.exec(source.text); start; start = starts.exec(source.text)) {
    const code = codeAt(source, start);
    if (code) found.push({ line: source.lineAt(start.index), ...code });
    // A code that was cut may run straight into the next, even in its length, so only a whole one is stepped over.
    if (code && !code.fault) starts.lastIndex += code.body.length + FINGERPRINT_LENGTH;
    else if (start[3]) starts.lastIndex -= start[3].length + 1;
  }
  return found;
}

function codeAt(source: Unwrapped, start: RegExpExecArray): Omit<FoundCode, 'line'> | undefined {
  const [head, version, name = '', length] = start;
  const kind = name.toLowerCase();
  const from = start.index + head.length;
  const firstPiece = unbroken(source, from, LEAST_LENGTH);
  const refuse = (fault: Fault): Omit<FoundCode, 'line'> => ({ body: firstPiece, fault });

  if (length && kind === LESSON_KIND) return refuse('lesson-link');
  if (length && gameNamed(kind)) return refuse('activity-link');
  if (kind !== HAND_IN_KIND) return firstPiece.length < LEAST_LENGTH ? undefined : refuse('damaged');
  if (Number(version) > VERSION) return refuse('newer-version');
  if (!length) return refuse(firstPiece.length < LEAST_LENGTH ? 'cut-short' : 'damaged');

  const size = parseInt(length, 36);
  if (size > MOST_LENGTH) return refuse('too-large');
  const rest = upToNextHandIn(source.text.slice(from, from + size));
  const body = rest.slice(0, -FINGERPRINT_LENGTH);
  const isWhole = rest.length === size;
  if (Number(version) === VERSION && isWhole && rest.slice(body.length) === fingerprint(kind + body)) {
    return { body };
  }
  return refuse(isWhole && isAllThere(source, from, size) ? 'damaged' : 'cut-short');
}

/** This keeps the work in step with the text's length, however many codes claim to be long. */
function upToNextHandIn(text: string): string {
  const next = text.search(/-handin-/i);
  return next < 0 ? text : text.slice(0, next);
}

/** The characters of a code from a place to the next gap, up to `limit` of them. */
function unbroken({ text, gaps }: Unwrapped, from: number, limit: number): string {
  let to = from;
  while (to - from < limit && /[\w-]/.test(text.charAt(to)) && !gaps.has(to)) to++;
  return text.slice(from, to);
}

/** Whether a code that failed its check has its full length, or has only run on into the text after it. */
function isAllThere(source: Unwrapped, from: number, size: number): boolean {
  if (unbroken(source, from, size).length === size) return true;
  const strays = source.text.slice(from, from + size).replace(/[\w-]/g, '').length;
  return strays <= 1 && !unbroken(source, from + size, 1);
}

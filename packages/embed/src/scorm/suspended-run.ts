import type { SavedRun } from '@learn-em/core/internal';
import { fromSuspendData, toSuspendData } from './suspend-data';

/** Whether a word was right. It is `undefined` until the word has a result. */
export type Mark = boolean | 'unfinished' | undefined;

/** What a run holds beyond its marks: a pending correction, a retry and its stars, and the word in play. */
export type Step = Partial<Pick<SavedRun, 'showing' | 'mended' | 'retry' | 'game'>> & {
  /** In a test, what was written for each missed word so far, and 0 for the others. */
  misspelt?: readonly (string | 0)[];
};

/** `marks` are in the list's order. */
export type SuspendedRun = { marks: readonly Mark[]; step: Step };

/** The 2nd edition of 2004 allows 4,000 characters, and a stand-in adds one. */
export const MAX_LENGTH = 3999;

/** Three words of four states each make one digit. */
const STATES: readonly Mark[] = [undefined, false, true, 'unfinished'];
const WEIGHTS = [1, 4, 16];
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';

function packMarks(marks: readonly Mark[]): string {
  let digits = '';
  for (let at = 0; at < marks.length; at += WEIGHTS.length) {
    digits +=
      DIGITS[WEIGHTS.reduce((sum, weight, place) => sum + weight * STATES.indexOf(marks[at + place]), 0)];
  }
  return digits;
}

function unpackMarks(digits: string): Mark[] {
  return [...digits].flatMap((digit) =>
    WEIGHTS.map((weight) => STATES[Math.floor(DIGITS.indexOf(digit) / weight) % STATES.length]),
  );
}

/** Base64, because runtimes alter line breaks and quotes. It is empty when the marks say everything. */
function packStep({ showing = [], mended = [], retry, game, misspelt }: Step): string {
  if (showing.length + mended.length === 0 && !retry && !game && !misspelt) return '';
  const bytes = new TextEncoder().encode(JSON.stringify({ showing, mended, retry, game, misspelt }));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function unpackStep(text: string): Step {
  try {
    const bytes = Uint8Array.from(atob(text), (char) => char.charCodeAt(0));
    const { showing, mended, retry, game, misspelt } = JSON.parse(new TextDecoder().decode(bytes)) as Step;
    return { showing, mended, retry, game, misspelt };
  } catch {
    return {};
  }
}

/**
 * A run as `suspend_data`. It is version 1 whenever that can say it all, and otherwise `v2.LIST.COUNT.MARKS.STEP`. A
 * step that does not fit is left out, so that the child resumes at the start of a word.
 */
export function suspendRun(listId: string, { marks, step }: SuspendedRun): string {
  const count = marks.map((mark) => mark !== undefined).lastIndexOf(true) + 1;
  const marked = marks.slice(0, count);
  const start = `v2.${listId}.${count}.${packMarks(marked)}.`;
  const packed = packStep(step);
  if (packed && start.length + packed.length <= MAX_LENGTH) return start + packed;
  return marked.every((mark) => typeof mark === 'boolean') ? toSuspendData(listId, marked) : start;
}

/** The run in `suspend_data` of either version. Nothing is done if it is damaged, or is of another list. */
export function resumeRun(listId: string, data: string): SuspendedRun {
  const [, id, count, digits = '', step = ''] = /^v2\.(\w+)\.(\d+)\.([\w-]*)\.(.*)$/.exec(data.trim()) ?? [];
  const isWhole = id === listId && digits.length === Math.ceil(Number(count) / WEIGHTS.length);
  return isWhole
    ? { marks: unpackMarks(digits).slice(0, Number(count)), step: unpackStep(step) }
    : { marks: fromSuspendData(listId, data), step: {} };
}

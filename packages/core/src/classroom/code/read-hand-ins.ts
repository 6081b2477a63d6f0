import { LearnEmError, type Problem } from '../../errors';
import type { HandIn } from '../../lesson/hand-in';
import { decodeBody } from './decode';
import { findCodes, type Fault } from './find-codes';
import type { Passage } from './read-file';

/** A code that could not be read or, with no `line`, a file. The set of codes can grow. */
export type HandInProblem = Problem & {
  /** From 1: the line of text where the code starts, or its row in a workbook. */
  line?: number;
  /** The name of its sheet, in a workbook. */
  sheet?: string;
};

export type ReadHandInsResult = { handIns: HandIn[]; problems: HandInProblem[] };

type Source = string | Uint8Array | ArrayBuffer | Blob;

const MAX_SOURCE_BYTES = 10_000_000;

const AGAIN = 'Ask the child to hand in again.';
const PASTE = 'copy the codes and paste them in.';

const CODE_MESSAGES: Record<Fault, string> = {
  'cut-short': `This code was cut short. ${AGAIN}`,
  damaged: `This code is damaged. ${AGAIN}`,
  'too-large': `This code holds too much to be a hand-in. ${AGAIN}`,
  'newer-version': 'This code is from a newer version of Learn ’Em. Reload this page, and add it again.',
  'lesson-link': 'This is a lesson’s link, not a hand-in. Ask the child to open it and press Hand in.',
  'activity-link': 'This is a game’s link, not a hand-in. Ask the child to finish it and press Hand in.',
};

const FILE_MESSAGES = {
  'file-too-large': `This is too large to read: the limits are 10 MB, or 20 MB once unzipped. Split it, or ${PASTE}`,
  'damaged-file': `This file is damaged or was cut short. Download it again, or open it, ${PASTE}`,
  'unsupported-file': `This kind of file cannot be read here. Unzip it, save it as .csv or .xlsx, or ${PASTE}`,
  'old-office-file': `This is an old Excel or Word file, or one with a password. Save it as .csv or .xlsx, or ${PASTE}`,
  pdf: `A PDF cannot be read here. Open it, ${PASTE}`,
  picture: 'A picture cannot be read here. Scan its QR code with the camera, or ask for the link.',
  'not-loaded': `The part that reads files could not be fetched. Check the connection and reload, or ${PASTE}`,
};

/**
 * Every hand-in in a text, or in the bytes of a text, CSV, .xlsx or .docx file, in the order found. A code that is
 * there twice is read once. Whatever cannot be read is a problem, so bad data never makes it reject.
 */
export async function readHandIns(source: Source): Promise<ReadHandInsResult> {
  const passages = await passagesIn(source);
  if (typeof passages !== 'string') return readPassages(passages);
  // The readers of workbooks have several limits, each with a code of its own.
  const code = (passages in FILE_MESSAGES ? passages : 'file-too-large') as keyof typeof FILE_MESSAGES;
  return { handIns: [], problems: [{ code, message: FILE_MESSAGES[code] }] };
}

async function passagesIn(source: Source): Promise<Passage[] | string> {
  if (sizeOf(source) > MAX_SOURCE_BYTES) return 'file-too-large';
  if (typeof source === 'string') return [{ text: source }];
  const bytes = await bytesOf(source).catch(() => undefined);
  if (!bytes) return 'damaged-file';
  const reader = await import('./read-file').catch(() => undefined);
  return reader ? reader.passagesOf(bytes) : 'not-loaded';
}

/** It goes by shape, since instanceof fails for bytes that were made in another frame. */
function sizeOf(source: Source): number {
  if (typeof source === 'string') return source.length;
  const { byteLength, size } = Object(source) as { byteLength?: number; size?: number };
  const bytes = byteLength ?? size;
  if (bytes !== undefined) return bytes;
  throw new LearnEmError('invalid-source', 'readHandIns takes text, a Uint8Array, an ArrayBuffer or a File.');
}

async function bytesOf(source: Exclude<Source, string>): Promise<Uint8Array> {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return new Uint8Array('arrayBuffer' in source ? await source.arrayBuffer() : source);
}

function readPassages(passages: readonly Passage[]): ReadHandInsResult {
  const found = passages.flatMap(({ text, ...place }) =>
    findCodes(text).map((code) => ({ ...code, ...place })),
  );
  const handIns: HandIn[] = [];
  const problems = new Map<string, HandInProblem>();
  const read = new Set<string>();
  found.forEach(({ body, fault, ...place }, at) => {
    if (!fault && read.has(body)) return;
    // Mail may show a link shortened, with the whole address beside it.
    const isBesideWhole = [found[at - 1], found[at + 1]].some(
      (other) => other && !other.fault && other.line === place.line && other.body.startsWith(body),
    );
    if (fault === 'cut-short' && body && isBesideWhole) return;

    const outcome = fault ?? decodeBody(body);
    if (typeof outcome === 'string') {
      problems.set(JSON.stringify([place, body]), {
        code: outcome,
        message: CODE_MESSAGES[outcome],
        ...place,
      });
    } else {
      read.add(body);
      handIns.push(outcome);
    }
  });
  return { handIns, problems: [...problems.values()] };
}

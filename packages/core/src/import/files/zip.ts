import crc32 from 'crc-32';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal } from '../reading';
import { damagedFile } from './file-kind';

const MAX_UNZIPPED_BYTES = 20_000_000;
const MAX_PARTS = 10_000;
/** Deflate expands at most about a thousandfold, so one step cannot overshoot the limit by much. */
const STEP = 4096;

/** How an entry of the directory starts, and where its fields are. */
const ENTRY = { signature: 0x02014b50, crc: 16, nameLength: 28, name: 46 };

export type Parts = Record<string, Uint8Array>;

function tooLarge(): Refusal {
  return new Refusal(
    'unzipped-too-large',
    'Once unzipped, this file is over the limit of 20 MB. Copy just the words and paste them in.',
  );
}

/** The names in a zip's directory. Nothing is inflated. */
export function zipNames(bytes: Uint8Array): string[] {
  const names: string[] = [];
  let total = 0;
  try {
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        total += originalSize;
        if (total > MAX_UNZIPPED_BYTES || names.push(name) > MAX_PARTS) throw tooLarge();
        return false;
      },
    });
  } catch (error) {
    throw error instanceof Refusal ? error : damagedFile();
  }
  return names;
}

/** The XML parts of an Office file. Bytes are counted as they come out, because a directory can lie. */
export function unzipXml(bytes: Uint8Array): Parts {
  const parts: Parts = Object.create(null);
  let total = 0;
  let unfinished = 0;
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    if (!/\.(xml|rels)$/.test(file.name)) return;
    unfinished++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      if (total > MAX_UNZIPPED_BYTES) throw tooLarge();
      chunks.push(chunk);
      if (!isLast) return;
      parts[file.name] = join(chunks);
      unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length; at += STEP) {
      unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    }
  } catch {
    throw total > MAX_UNZIPPED_BYTES ? tooLarge() : damagedFile();
  }
  const sums = checksumsOf(bytes);
  if (
    unfinished > 0 ||
    Object.entries(parts).some(([name, part]) => sums.has(name) && sums.get(name) !== crc32.buf(part))
  )
    throw damagedFile();
  return parts;
}

/** Each name in the zip's directory with its CRC, which fflate neither checks nor gives. */
function checksumsOf(bytes: Uint8Array): Map<string, number> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const sums = new Map<string, number>();
  // The directory comes last, so its entries replace any lookalikes in the data before it.
  for (let at = 0; at + ENTRY.name <= bytes.length; at++) {
    if (view.getUint32(at, true) !== ENTRY.signature) continue;
    const length = Math.min(view.getUint16(at + ENTRY.nameLength, true), 256);
    const name = new TextDecoder().decode(bytes.subarray(at + ENTRY.name, at + ENTRY.name + length));
    sums.set(name, view.getInt32(at + ENTRY.crc, true));
  }
  return sums;
}

function join(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal } from '../reading';
import { damagedFile } from './file-kind';

const MAX_UNZIPPED_BYTES = 20_000_000;
const MAX_PARTS = 10_000;
/** Deflate expands at most about a thousandfold, so one step cannot overshoot the limit by much. */
const STEP = 4096;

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
  if (unfinished > 0) throw damagedFile();
  return parts;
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

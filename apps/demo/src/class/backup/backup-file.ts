import * as v from 'valibot';
import { schoolClass, type SchoolClass } from '../school-class';

const FORMAT = 'learn-em-classes';
const VERSION = 1;

const envelope = v.object({ format: v.literal(FORMAT), version: v.number() });
const contents = v.object({ version: v.literal(VERSION), classes: v.array(v.unknown()) });

export type ReadBackup =
  | { ok: true; classes: SchoolClass[]; unreadable: number }
  | { ok: false; isBackup: boolean; message: string };

export function writeBackup(classes: readonly SchoolClass[]): string {
  const saved = classes.map((one) => ({ ...one, needsBackup: false }));
  return JSON.stringify({ format: FORMAT, version: VERSION, classes: saved }, undefined, 1);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Notepad can save a file again as UTF-16, which it marks in the first two bytes. */
function textOf(bytes: Uint8Array): string {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

export function readBackup(bytes: Uint8Array): ReadBackup {
  const text = textOf(bytes);
  const file = parsed(text);
  const refuse = (message: string, isBackup = true): ReadBackup => ({ ok: false, isBackup, message });
  if (!text.slice(0, 200).includes(`"${FORMAT}"`) && !v.is(envelope, file))
    return refuse('This is not a backup from the Class page. Look for a file named learn-em-classes.', false);
  if (v.is(envelope, file) && file.version > VERSION)
    return refuse('This backup is from a newer version of Learn ’Em. Reload this page, and try again.');
  if (!v.is(contents, file)) return refuse('This backup is damaged or was cut short. Try an earlier one.');
  if (text.includes('\ufffd') && !isUtf8(bytes))
    return refuse(
      'This backup was saved again in an encoding that spoils accents. Use the original, or save it as UTF-8.',
    );
  const classes = file.classes.filter((one) => v.is(schoolClass, one));
  return { ok: true, classes, unreadable: file.classes.length - classes.length };
}

function isUtf8(bytes: Uint8Array): boolean {
  return new TextEncoder().encode(new TextDecoder().decode(bytes)).length <= bytes.length;
}

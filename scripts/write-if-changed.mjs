import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** A generated file that would not change is left alone, so that a running dev server does not reload. */
export function writeIfChanged(file, text) {
  mkdirSync(dirname(file), { recursive: true });
  if (readFileSync(file, { encoding: 'utf8', flag: 'a+' }) !== text) writeFileSync(file, text);
}

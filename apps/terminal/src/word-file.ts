import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { WordList } from '@learn-em/core';
import { readWordList } from '@learn-em/core/import';
import { UsageError } from './arguments';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission',
};

export async function readWordFile(path: string): Promise<{ list: WordList; warnings: string[] }> {
  // npm runs a script in the project's root, and leaves the folder where it was typed in INIT_CWD.
  const bytes = await readFile(resolve(process.env.INIT_CWD ?? '', path)).catch(
    (error: NodeJS.ErrnoException) => {
      throw new UsageError(`Cannot read ${path}: ${CAUSES[error.code ?? ''] ?? error.message}.`);
    },
  );
  const result = await readWordList(bytes, { fileName: path });
  if (!result.ok) throw new UsageError(`Cannot use ${path}. ${result.error.message}`);
  const warnings = result.warnings.map(
    ({ line, message }) => `${path}${line ? `, line ${line}` : ''}: ${message}`,
  );
  return { list: result.list, warnings };
}

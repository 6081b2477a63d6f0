import { animals } from '@learn-em/core/packs';
import { HELP, readArguments, UsageError } from './arguments';
import { playEdition } from './edition';
import { openTerminal } from './terminal';
import { readWordFile } from './word-file';

async function main(): Promise<void> {
  const { help, words, figure } = readArguments(process.argv.slice(2));
  if (help) return console.log(HELP);
  const { list, warnings } =
    words === undefined ? { list: animals, warnings: [] } : await readWordFile(words);
  const terminal = openTerminal();
  await playEdition(terminal, { list, figure, notes: warnings });
  terminal.close();
}

main().catch((error: unknown) => {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
});

// Writes packages/core/src/sounds/data: the known words, and each accent's rules and exceptions. It is too slow
// for every setup, so its output is committed. docs/maintainers/content.md says when to run it.
import { fromRoot } from './root.mjs';
import { entriesOf } from './sounds/entries.mjs';
import { importSource } from './sounds/import-source.mjs';
import { packAccent, packWords } from './sounds/pack.mjs';
import { BUILT_IN, chooseWords } from './sounds/vocabulary.mjs';
import { writeIfChanged } from './write-if-changed.mjs';

const json = (value) => JSON.stringify(value, null, 2);

function write(name, source) {
  const header = '// Written by scripts/generate-sounds.mjs, from CMUdict, Britfone and SCOWL. See NOTICE.';
  writeIfChanged(fromRoot(`packages/core/src/sounds/data/${name}.ts`), `${header}\n${source}\n`);
}

const entries = chooseWords().flatMap(entriesOf);
const words = entries.map(({ word }) => word);
const taught = words.filter((word, i) => word === words[i - 1] && BUILT_IN.has(word));
write(
  'words',
  `import type { PackedWords } from '../packed-data';
export const WORDS: PackedWords = ${json(packWords(words))};
export const TAUGHT_HETERONYMS: readonly string[] = ${JSON.stringify(taught)};`,
);
for (const [accent, name] of Object.entries({ GB: 'british', US: 'american' })) {
  write(
    name,
    `import type { PackedAccent } from '../packed-data';
export const ${name.toUpperCase()}: PackedAccent = ${json(packAccent(entries, accent))};`,
  );
}

// What was written is read back by the code that ships, which must give every word as it went in.
const { readingsOf } = await importSource('readings.ts');
const { toReading } = await importSource('roles.ts');
entries.forEach((entry, i) => {
  for (const accent of ['GB', 'US']) {
    const read = readingsOf(entry.word, accent)[entry.word === words[i - 1] ? 1 : 0];
    if (json(read) !== json(toReading(entry.word, entry[accent])))
      throw new Error(`"${entry.word}" (${accent}) does not read back as it was written.`);
  }
});

const known = new Set(words);
const missing = [...BUILT_IN].filter((word) => !known.has(word));
console.log(`Wrote the sounds of ${known.size} words.`);
if (missing.length > 0) {
  console.error(`These built-in words need a row in scripts/sounds/pronunciations.txt: ${missing.join(' ')}`);
  process.exitCode = 1;
}

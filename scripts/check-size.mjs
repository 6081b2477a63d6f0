// What each import from the built React package adds to an app, gzipped. React itself is not counted.
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { fromRoot, root } from './root.mjs';

const dist = (name) => JSON.stringify(fromRoot('packages/react/dist', name));
const component = (name) => `import { ${name} } from ${dist('index.js')}; globalThis.used = ${name};`;

// One sentence from each list, to see which lists came along.
const { dictionary, animals, englandYears5And6 } = await import('../packages/react/dist/packs.js');
const MARKS = {
  'why sentences': 'say its name',
  // The start of the dictionary's words, as generate-packs.mjs codes them.
  'bare dictionary': '0add1nt1pple',
  dictionary: dictionary.words.find(({ word }) => word === 'pond').sentence,
  animals: animals.words.at(-1).clue,
  school: englandYears5And6.words.find(({ word }) => word === 'marvellous').sentence,
};

const CHECKS = [
  [
    '<FlowerGame> with styles/flower.css',
    `import ${dist('styles/flower.css')}; ${component('FlowerGame')}`,
    40_000,
    ['bare dictionary'],
  ],
  [
    '<LiteFlowerGame> with the same',
    `import ${dist('styles/flower.css')}; ${component('LiteFlowerGame')}`,
    35_000,
    [],
  ],
  ['<Blossom>', component('Blossom'), 6_000, []],
  ['<SnakeGame>', component('SnakeGame'), 24_500, []],
  ['<FrogGame>', component('FrogGame'), 24_500, []],
  ['animals', `import { animals } from ${dist('packs.js')}; globalThis.used = animals;`, 10_000, ['animals']],
  ['loadWeek', `import { loadWeek } from ${dist('scheme.js')}; globalThis.used = loadWeek;`, 6_000, []],
  ['sounds', `import * as sounds from ${dist('sounds.js')}; globalThis.used = sounds;`, 70_000, []],
  ['loadPack', `import { loadPack } from ${dist('packs.js')}; globalThis.used = loadPack;`, 2_000, []],
];

/** The text of each file that an app must fetch before it starts. */
async function firstFiles(source) {
  const input = fromRoot('temp/size-entry.js');
  mkdirSync(fromRoot('temp'), { recursive: true });
  writeFileSync(input, source);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { write: false, modulePreload: false, rolldownOptions: { input, external: /^react/ } },
  });
  const needed = new Set(output.filter((file) => file.isEntry || file.fileName.endsWith('.css')));
  for (const { imports = [] } of needed) {
    for (const file of output) if (imports.includes(file.fileName)) needed.add(file);
  }
  return [...needed].map((file) => file.code ?? String(file.source));
}

for (const [name, source, limit, wanted] of CHECKS) {
  const files = await firstFiles(source);
  const bytes = files.reduce((sum, text) => sum + gzipSync(text, { level: 9 }).length, 0);
  const packs = Object.keys(MARKS).filter((pack) => files.some((text) => text.includes(MARKS[pack])));
  const isGood = bytes <= limit && String(packs) === String(wanted);
  console.log(
    `${isGood ? 'ok  ' : 'FAIL'} ${name}: ${bytes} of ${limit} bytes; packs: ${packs.join() || 'none'}`,
  );
  if (!isGood) process.exitCode = 1;
}

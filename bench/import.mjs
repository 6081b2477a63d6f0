import { build } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../scripts/root.mjs';

const SIZES = [1000, 10_000];

/** Each file is read in a process of its own, so that the peak memory is that file's alone. */
const CHILD = `
  const { readWordList } = require('./reader.cjs');
  const { readFileSync } = require('node:fs');
  const [small, file] = process.argv.slice(2).map((path) => readFileSync(path));
  (async () => {
    await readWordList(small);
    const before = process.resourceUsage().maxRSS;
    let result = await readWordList(file);
    const megabytes = (process.resourceUsage().maxRSS - before) / 1000;
    const times = [];
    while (times.length < 5) {
      const start = performance.now();
      result = await readWordList(file);
      times.push(performance.now() - start);
    }
    console.log(JSON.stringify({ ms: times.sort((a, b) => a - b)[2], megabytes, words: result.list?.words.length }));
  })();`;

function rowsOf(count) {
  const syllable = (digit) => 'bdfgklmnvz'[digit] + 'aeiou'[digit % 5];
  return Array.from({ length: count }, (_, index) => {
    const word = [...`${index}`.padStart(4, '0')].map(syllable).join('');
    return [word, `what number ${index} means in a few plain words`];
  });
}

function formats({ docxOf, table, xlsxOf }) {
  const entry = ([word, clue]) =>
    `<entry><translation id="0"><text>${word}</text><comment>${clue}</comment></translation></entry>\n`;
  return {
    'one word a line': (rows) => rows.map(([word]) => word).join('\n'),
    'numbered, with clues': (rows) => rows.map((row, index) => `${index + 1}. ${row.join(' - ')}`).join('\n'),
    'sentences under words': (rows) => rows.map(([word]) => `${word}\nThe ${word} is here.`).join('\n'),
    'weeks of ten words': (rows) =>
      rows
        .map(
          ([word], index) => `${index % 10 ? '' : `\nWeek ${index / 10 + 1}\n`}${(index % 10) + 1}. ${word}`,
        )
        .join('\n'),
    CSV: (rows) => ['word,clue', ...rows].join('\r\n'),
    JSON: (rows) => JSON.stringify(rows.map(([word, clue]) => ({ word, clue }))),
    KVTML: (rows) => `<kvtml><entries>${rows.map(entry).join('')}</entries></kvtml>`,
    '.xlsx': (rows) => xlsxOf({ Words: [['Word', 'Clue'], ...rows] }),
    '.docx table': (rows) => docxOf(table([['Word', 'Clue'], ...rows])),
  };
}

export async function benchImport() {
  const folder = mkdtempSync(join(tmpdir(), 'learn-em-bench-'));
  const at = (name) => join(folder, name);
  try {
    const source = (file) => fromRoot('packages/core/src/import', file);
    const entryPoints = { reader: source('index.ts'), office: fromRoot('packages/core/test/office.ts') };
    await build({
      entryPoints,
      outdir: folder,
      outExtension: { '.js': '.cjs' },
      bundle: true,
      platform: 'node',
    });
    writeFileSync(at('child.cjs'), CHILD);
    const { default: office } = await import(pathToFileURL(at('office.cjs')).href);

    console.log('\nReading a list in Node: median time of 5, and the rise in peak memory');
    console.log(
      `  ${''.padEnd(22)}${SIZES.map((size) => `${size.toLocaleString('en')} words`.padStart(20)).join('')}`,
    );
    for (const [name, write] of Object.entries(formats(office))) {
      writeFileSync(at('small'), write(rowsOf(10)));
      const cells = SIZES.map((size) => {
        writeFileSync(at('file'), write(rowsOf(size)));
        const { ms, megabytes, words } = JSON.parse(
          execFileSync(process.execPath, ['child.cjs', 'small', 'file'].map(at)),
        );
        if (words !== size) throw new Error(`${name} gave ${words} words of ${size}.`);
        return `${ms.toFixed(0)} ms`.padStart(11) + `${megabytes.toFixed(1)} MB`.padStart(9);
      });
      console.log(`  ${name.padEnd(22)}${cells.join('')}`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

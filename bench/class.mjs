import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fromRoot } from '../scripts/root.mjs';
import { median } from './measure.mjs';

const TARGETS = { 35: 100, 350: 1000 };
const PROCESSES = 3;

/** Each run is another year's list, so nothing that one run worked out about a word can help the next. */
const WEEKS = [
  'england-year-2-doubling',
  'england-year-1-ai-ay',
  'england-year-3-sure-and-ture',
  'england-year-4-ous',
  'england-year-5-able-or-ible',
  'england-year-6-weak-vowels',
];

async function bundle(contents, name) {
  const outfile = fromRoot('temp', name);
  const stdin = { contents, resolveDir: fromRoot('packages/core') };
  await build({ stdin, outfile, bundle: true, format: 'esm', platform: 'node', logLevel: 'error' });
  return outfile;
}

export async function benchClass() {
  mkdirSync(fromRoot('temp'), { recursive: true });
  // The classes are made in this process, since making them loads the sounds.
  const maker = await bundle(`export * from './test/played-class';`, 'played-class.mjs');
  const { playedClass } = await import(pathToFileURL(maker));
  const timer = await bundle(
    `import { readFileSync } from 'node:fs';
    import { summariseClass } from './src/classroom/summary/summarise-class';
    const times = JSON.parse(readFileSync(process.argv[2], 'utf8')).map((handIns) => {
      const register = handIns.map(({ name }) => name);
      const start = performance.now();
      summariseClass(handIns, { register });
      return performance.now() - start;
    });
    console.log(JSON.stringify(times));`,
    'time-class.mjs',
  );

  console.log('\nsummariseClass in Node, at full speed. Each run is a new list of 18 words');
  for (const [size, target] of Object.entries(TARGETS)) {
    const classes = await Promise.all(WEEKS.map((id) => playedClass(id, Number(size))));
    const file = fromRoot('temp/classes.json');
    writeFileSync(file, JSON.stringify(classes));
    const runs = Array.from({ length: PROCESSES }, () =>
      JSON.parse(execFileSync(process.execPath, [timer, file])),
    );
    const [first, ...later] = WEEKS.map((_, at) => median(runs.map((times) => times[at])));
    const distinct = classes.map((handIns) => {
      const wrong = handIns.flatMap(({ results }) => results.filter((r) => r.game === 'test' && !r.correct));
      return new Set(wrong.map(({ word, typed }) => `${word} ${typed}`)).size;
    });
    console.log(
      `  ${size} pupils, with ${Math.min(...distinct)} to ${Math.max(...distinct)} distinct misspellings`,
    );
    const rows = {
      median: median(later),
      'slowest list': Math.max(...later),
      'first call in a process': first,
    };
    for (const [name, ms] of Object.entries(rows)) {
      console.log(
        `    ${name.padEnd(26)}${ms.toFixed(1).padStart(8)} ms  ${ms < target ? 'within' : 'OVER'} ${target} ms`,
      );
    }
  }
}

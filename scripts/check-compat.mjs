// Compiles and runs each program in compat/, written against a past release, against the packed build.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './root.mjs';
import { pack, packRoot, project, run } from './scratch.mjs';

const { devDependencies } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const tools = ['react', 'react-dom', 'typescript', '@types/node', '@types/react', '@types/react-dom'];
const packages = [
  ...['core', 'react', 'embed'].map(pack),
  packRoot(),
  ...tools.map((name) => `${name}@${devDependencies[name]}`),
].join(' ');

const installed = project('compat', packages);

for (const release of readdirSync(fromRoot('compat'))) {
  const folder = join(installed, release);
  cpSync(fromRoot('compat', release), folder, { recursive: true });
  try {
    run('npx tsc', folder);
    run('node out/main.js', folder);
    console.log(`ok   the program written against ${release}`);
  } catch ({ stdout, stderr }) {
    console.log(`FAIL the program written against ${release}\n${stdout}${stderr}`);
    process.exitCode = 1;
  }
}

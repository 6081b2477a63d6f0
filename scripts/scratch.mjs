// A folder outside the checkout, where the packages are packed and installed as a user would install them.
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from './root.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'learn-em-installs-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

// What npm tells a script about this project would leak into the installs of the others.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);

export const run = (command, cwd) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

function packFolder(folder) {
  const file = run(`npm pack --silent --pack-destination "${scratch}"`, folder).trim();
  return `"${join(scratch, file)}"`;
}

/** Packs one of the built packages, and returns the tarball's quoted path. */
export const pack = (name) => packFolder(fromRoot('packages', name));

/** Packs the root package as it is built now. It is copied first, because packing in place would build it again. */
export function packRoot() {
  const { scripts, ...manifest } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  const copy = join(scratch, 'root');
  for (const path of manifest.files) cpSync(fromRoot(path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  return packFolder(copy);
}

/** Makes a new project with these packages installed, and returns its folder. */
export function project(name, packages) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(`npm install --no-audit --no-fund ${packages}`, folder);
  return folder;
}

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fromRoot, root } from './root.mjs';

const PNPM = 'pnpm@10.34.10';

function isInstalled() {
  // pnpm keeps a copy of the lock file that it installed from.
  const installed = fromRoot('node_modules/.pnpm/lock.yaml');
  return existsSync(installed) && readFileSync(installed).equals(readFileSync(fromRoot('pnpm-lock.yaml')));
}

/** Installs the workspace with the pinned pnpm, unless that is already done. Needs only Node and npm. */
export function install() {
  if (isInstalled()) return;
  console.error('Installing dependencies. This happens once and can take a minute.');
  const flags = '--frozen-lockfile --prod=false --config.confirmModulesPurge=false';
  const { status } = spawnSync(`npx -y ${PNPM} install ${flags}`, {
    cwd: root,
    shell: true,
    // Standard input and output belong to the command that follows, such as the terminal game.
    stdio: ['ignore', 2, 2],
    env: { ...process.env, LEARN_EM_INSTALLING: '1' },
  });
  if (status !== 0) {
    console.error('The install failed. Check the message above and your connection, then try again.');
    process.exit(status ?? 1);
  }
}

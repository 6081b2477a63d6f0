import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

/**
 * Playwright's launch options for the Chromium that is installed, kept off the network. The headless shell has the
 * same engine and takes half the CPU, so it is preferred unless the whole browser is asked for.
 */
export function chromiumOptions({ isWholeBrowser = false } = {}) {
  const names = isWholeBrowser ? BROWSERS : ['chromium-headless-shell', ...BROWSERS];
  const executablePath = process.env.CHROMIUM_PATH ?? findOnPath(...names);
  if (!executablePath) throw new Error('Chromium was not found. Put it on PATH, or set CHROMIUM_PATH.');
  const quiet = ['background-networking', 'component-update', 'sync', 'quic'].map(
    (name) => `--disable-${name}`,
  );
  return { executablePath, args: [...quiet, '--no-first-run'] };
}

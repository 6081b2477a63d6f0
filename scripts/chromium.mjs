import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Playwright's launch options for the Chromium that is installed, kept off the network. */
export function chromiumOptions() {
  const executablePath =
    process.env.CHROMIUM_PATH ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');
  if (!executablePath) throw new Error('Chromium was not found. Put it on PATH, or set CHROMIUM_PATH.');
  const quiet = ['background-networking', 'component-update', 'sync', 'quic'].map(
    (name) => `--disable-${name}`,
  );
  return { executablePath, args: [...quiet, '--no-first-run'] };
}

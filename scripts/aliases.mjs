import { readFileSync } from 'node:fs';
import { fromRoot } from './root.mjs';

const { paths } = JSON.parse(readFileSync(fromRoot('tsconfig.base.json'), 'utf8')).compilerOptions;

/** The `paths` of tsconfig.base.json in Vite's form, so that tests, stories and the demo run from source. */
export const aliases = Object.entries(paths).map(([name, [target]]) => ({
  find: new RegExp(`^${name.replace('*', '(.*)')}$`),
  replacement: fromRoot(target).replaceAll('\\', '/').replace('*', '$1'),
}));

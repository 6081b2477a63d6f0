// Builds every package, then the site with the player and Storybook inside it.
import { execSync } from 'node:child_process';
import { buildEmbed } from '../packages/embed/build.mjs';
import { buildLibrary } from './build-library.mjs';
import { root } from './root.mjs';

const run = (command) => execSync(command, { cwd: root, stdio: 'inherit' });

await Promise.all([buildLibrary('core'), buildLibrary('react'), buildEmbed()]);
run('npx vite build apps/demo --logLevel warn');
run('npx storybook build --output-dir apps/demo/dist/storybook --quiet --loglevel warn');
console.log('Built the packages, and the site in apps/demo/dist.');

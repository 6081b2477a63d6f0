// npm run bench [-- start press lists arcade garden import sounds class]. It measures the built site, so keep the machine idle.
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { dictionary } from '../packages/core/dist/packs.js';
import { loadWeek, schemeCatalog } from '../packages/core/dist/scheme.js';
import { playerLink } from '../packages/embed/dist/export.js';
import { chromiumOptions } from '../scripts/chromium.mjs';
import { fromRoot } from '../scripts/root.mjs';
import { serve } from '../scripts/serve.mjs';
import { benchArcade } from './arcade.mjs';
import { benchClass } from './class.mjs';
import { benchGarden } from './garden.mjs';
import { benchImport } from './import.mjs';
import { benchLists } from './lists.mjs';
import { buildPages } from './pages.mjs';
import { benchPress } from './press.mjs';
import { benchSounds } from './sounds.mjs';
import { benchStart } from './start.mjs';

const site = await serve(fromRoot('apps/demo/dist'));
const pages = await serve(await buildPages());
const words = dictionary.words.filter(({ word }) => word.length === 7).slice(0, 30);
const list = { language: 'en', words };
const other = process.env.BENCH_AGAINST && (await serve(process.env.BENCH_AGAINST));
const linksTo = async (folder) => ({
  link: await playerLink({ game: 'flower', list, options: { spellAtEnd: true } }, folder),
  snake: await playerLink({ game: 'snake', list }, folder),
  lesson: await playerLink(await loadWeek(schemeCatalog[0].weeks[0].id), folder),
});
const urls = {
  plain: `${pages.url}plain.html`,
  react: `${pages.url}react.html`,
  library: `${pages.url}library.html`,
  ...(await linksTo(`${site.url}embed/`)),
  other: other && (await linksTo(other.url)),
  demo: site.url,
};

const browser = await chromium.launch(chromiumOptions({ isWholeBrowser: true }));
const BENCHMARKS = {
  start: () => benchStart(browser, urls),
  press: () => benchPress(browser, urls),
  lists: () => benchLists(browser, urls),
  arcade: () => benchArcade(browser, site.url),
  garden: () => benchGarden(browser, site.url),
  import: () => benchImport(),
  sounds: () => benchSounds(browser),
  class: () => benchClass(),
};

try {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
  const unknown = chosen.find((name) => !Object.keys(BENCHMARKS).includes(name));
  if (unknown)
    throw new Error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(', ')}.`);
  console.log(
    `Chromium ${browser.version()} on ${cpus().length} x ${cpus()[0].model}. Medians, with the CPU slowed four times.`,
  );
  for (const name of chosen) await BENCHMARKS[name]();
} finally {
  await browser.close();
  site.close();
  pages.close();
  if (other) other.close();
}

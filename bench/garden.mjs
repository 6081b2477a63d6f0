import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { fromRoot } from '../scripts/root.mjs';
import { reportFrames, shareOnTime } from './frames.mjs';
import { median, slowPage } from './measure.mjs';

const SCREENS = {
  Chromebook: { width: 1366, height: 650, deviceScaleFactor: 1, mobile: false },
  phone: { width: 360, height: 640, deviceScaleFactor: 2, mobile: true },
};
const PAGES = 3;
const WATCHED_MS = 4000;
const PIXELS_A_SECOND = 1200;

/** What a device has stored after one child's school year, of 16 words a week. */
async function storedYear() {
  const outfile = fromRoot('temp/garden-year.mjs');
  const contents = `
    import { keyOf } from './src/store/keys';
    import { progressAfter, tendedStorage } from './test/garden-sample';
    const learner = { id: 'ada', name: 'Ada', picture: '' };
    const [garden, words] = ['garden', 'progress'].map((kind) => keyOf(kind, { learnerId: learner.id }));
    const progress = progressAfter(271, 16);
    export const stored = {
      [keyOf('learners')]: JSON.stringify({ version: 1, current: learner.id, learners: [learner] }),
      [words]: JSON.stringify(progress),
      [garden]: tendedStorage(progress, learner.id).getItem(garden),
    };
    export const wordCount = progress.words.length;`;
  const stdin = { contents, resolveDir: fromRoot('packages/react') };
  await build({ stdin, outfile, bundle: true, format: 'esm', platform: 'node', logLevel: 'error' });
  return import(pathToFileURL(outfile));
}

/** Runs in the page. The time from a press of the garden's button to the first frame with her words in it. */
async function timeOpening() {
  const start = performance.now();
  document.querySelector('[data-part=garden-button]').click();
  while (!document.querySelector('[data-part=word-bed]')) await new Promise((done) => setTimeout(done));
  return (await window.afterFrame()) - start;
}

/** Scrolls by the wheel to the bottom and back, again and again. Gives the time of each frame. */
async function scrollAbout({ page, devtools }, { width, height }) {
  const room = await page.evaluate(() => {
    window.frameTimes = [];
    requestAnimationFrame(function frame(time) {
      window.frameTimes.push(time);
      requestAnimationFrame(frame);
    });
    return document.documentElement.scrollHeight - innerHeight;
  });
  for (let way = -1, end = Date.now() + WATCHED_MS; Date.now() < end; way = -way) {
    await devtools.send('Input.synthesizeScrollGesture', {
      x: width / 2,
      y: height / 2,
      yDistance: way * room,
      speed: PIXELS_A_SECOND,
      gestureSourceType: 'mouse',
    });
    const left = await page.evaluate((goal) => Math.abs(goal - scrollY), way < 0 ? room : 0);
    if (left >= room / 4) throw new Error(`The garden stopped ${left} px short, of ${room}.`);
  }
  return page.evaluate(() => window.frameTimes);
}

async function visitGarden(browser, siteUrl, stored, screen) {
  const slow = await slowPage(browser);
  const { page, devtools } = slow;
  await devtools.send('Emulation.setDeviceMetricsOverride', screen);
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: screen.mobile });
  await page.addInitScript((items) => Object.assign(localStorage, items), stored);
  await page.goto(siteUrl, { waitUntil: 'networkidle' });
  await page.locator('[data-part=garden-button]').waitFor();
  const openMs = await page.evaluate(timeOpening);
  const share = shareOnTime(await scrollAbout(slow, screen));
  const [visitors, plants] = await Promise.all(
    ['visitor', 'spot'].map((part) => page.locator(`[data-part=${part}]`).count()),
  );
  await page.close();
  return { openMs, share, visitors, plants };
}

export async function benchGarden(browser, siteUrl) {
  const { stored, wordCount } = await storedYear();
  console.log(`\nFrames on time at 60 Hz while a year's garden of ${wordCount} words is scrolled`);
  for (const [name, screen] of Object.entries(SCREENS)) {
    const visits = [];
    while (visits.length < PAGES) visits.push(await visitGarden(browser, siteUrl, stored, screen));
    const [share, openMs] = ['share', 'openMs'].map((key) => median(visits.map((visit) => visit[key])));
    const [{ visitors, plants }] = visits;
    reportFrames(name, share, `opens in ${Math.round(openMs)} ms, ${visitors} visitors, ${plants} plants`);
  }
}

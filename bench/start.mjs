import { interleave, report, slowPage } from './measure.mjs';

const KEY = '[data-status="playing"] [data-part="letter"]';
const STEP = '[data-part="step"]';

/** The page's first message stays until the player replaces the opening screen. */
const PLAYER = 'main:not(:has(.not-started))';

const FILES = ['navigation', 'resource'];

/** From the start of navigation, with an empty cache, to the first frame that holds `selector`. */
async function timeToPlayable(browser, url, selector) {
  const { page } = await slowPage(browser, { network: true });
  await page.addInitScript((selector) => {
    const find = (root) =>
      root.querySelector(selector) ??
      [...root.querySelectorAll('*')].some((element) => element.shadowRoot && find(element.shadowRoot));
    window.playable = (async () => {
      for (;;) {
        let isThere;
        requestAnimationFrame(() => (isThere = find(document) && performance.now()));
        const ms = await window.afterFrame();
        if (isThere) return { ms, seen: isThere };
      }
    })();
  }, selector);
  await page.goto(url, { waitUntil: 'commit' });
  const { ms, seen } = await page.evaluate(() => window.playable);
  // A page can be drawn before its download has ended, and a request is listed only once it has.
  await page.waitForLoadState('networkidle');
  const entries = await page.evaluate(() => JSON.parse(JSON.stringify(performance.getEntries())));
  const needed = entries.filter(({ entryType, startTime }) => FILES.includes(entryType) && startTime < seen);
  const files = needed.map(({ encodedBodySize }) => encodedBodySize);
  const arrived = Math.max(...needed.map(({ responseEnd }) => responseEnd));
  await page.close();
  const kilobytes = (files.reduce((sum, bytes) => sum + bytes) / 1000).toFixed(1);
  return { ms, note: `${files.length} requests of ${kilobytes} KB, which end at ${arrived.toFixed(0)} ms` };
}

/** From a tap on a lesson's step to its game, after the child has looked at the home for `pauseMs`. */
async function timeToStep(browser, url, pauseMs) {
  const { page } = await slowPage(browser, { network: true });
  await page.goto(url);
  await page.waitForTimeout(pauseMs);
  const result = await page.evaluate(async (selector) => {
    const start = performance.now();
    document.querySelector(selector).click();
    while (!document.querySelector('[data-game] button')) await window.afterFrame();
    const end = await window.afterFrame();
    const waits = performance.getEntriesByType('resource').filter(({ responseEnd }) => responseEnd > start);
    return { ms: end - start, note: `${waits.length} requests ended meanwhile` };
  }, STEP);
  await page.close();
  return result;
}

/** Set BENCH_AGAINST to the built player's folder of another release, to time its links too. */
export async function benchStart(browser, urls) {
  const run = (url, selector) => () => timeToPlayable(browser, url, selector);
  const cases = {
    'plain button': run(urls.plain, 'button'),
    'React button': run(urls.react, 'button'),
    'flower link': run(urls.link, KEY),
    '  its whole player': run(urls.link, `${PLAYER} ${KEY}`),
    'lesson link': run(urls.lesson, STEP),
    '  its whole home': run(urls.lesson, `${PLAYER} ${STEP}`),
    'snake link': run(urls.snake, '[data-game] button'),
    ...(urls.other && {
      "other's flower link": run(urls.other.link, KEY),
      "other's snake link": run(urls.other.snake, '[data-game] button'),
    }),
    demo: run(urls.demo, KEY),
  };
  const { demo, ...rows } = await interleave(cases, 9);
  report('Time to playable', rows, 'plain button', { 'flower link': 2, 'lesson link': 2 });
  report("The demo's first game", { 'React button': rows['React button'], demo }, 'React button', {
    demo: 1.5,
  });

  const step = (pauseMs) => () => timeToStep(browser, urls.lesson, pauseMs);
  const steps = await interleave({ 'after 3 s on the home': step(3000), 'at once': step(0) }, 5);
  report("Opening a lesson's first step", steps, 'after 3 s on the home');
}

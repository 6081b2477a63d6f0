import { interleave, report, slowPage } from './measure.mjs';

const KEY = '[data-status="playing"] [data-part="letter"]';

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
  // A small page can be drawn before the browser has finished recording its download.
  await page.waitForLoadState();
  const entries = await page.evaluate(() => JSON.parse(JSON.stringify(performance.getEntries())));
  const needed = entries.filter(
    ({ entryType, responseEnd }) => entryType === 'navigation' || responseEnd < seen,
  );
  const files = needed.map(({ encodedBodySize }) => encodedBodySize);
  const arrived = Math.max(...needed.map(({ responseEnd }) => responseEnd));
  await page.close();
  const kilobytes = (files.reduce((sum, bytes) => sum + bytes) / 1000).toFixed(1);
  return { ms, note: `${kilobytes} KB in ${files.length} requests, the last at ${arrived.toFixed(0)} ms` };
}

export async function benchStart(browser, urls) {
  const run = (url, selector) => () => timeToPlayable(browser, url, selector);
  const cases = {
    'plain button': run(urls.plain, 'button'),
    'React button': run(urls.react, 'button'),
    'flower link': run(urls.link, KEY),
    'lesson link': run(urls.lesson, '[data-part="step"]'),
    demo: run(urls.demo, KEY),
  };
  report('Time to playable', await interleave(cases, 9), 'React button', {
    'flower link': 1,
    'lesson link': 1,
    demo: 1.5,
  });
}

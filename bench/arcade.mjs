import { installFrameClock } from '../e2e/arcade-clock.mjs';
import { reportFrames, shareOnTime } from './frames.mjs';
import { slowPage } from './measure.mjs';

const CASES = ['snake', 'frog'].flatMap((game) => ['Classic', 'Spelling'].map((form) => [game, form]));
const WATCHED_MS = 15_000;

/** Runs in the page. Every third of a second it presses an arrow, or Enter if the game is waiting. */
function installPlayer() {
  const keys = ['ArrowUp', 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
  let seed = 1;
  window.playFrame = (frame) => {
    const isPlaying = !!document.querySelector('[data-status=playing]');
    if (isPlaying && frame % 20 > 0) return;
    seed = (seed * 48271) % 2147483647;
    const key = isPlaying ? keys[seed % keys.length] : 'Enter';
    document
      .querySelector('[data-part=board]')
      .dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  };
}

async function openGame({ page }, siteUrl, game, form) {
  await page.addInitScript(installPlayer);
  await page.goto(`${siteUrl}#/${game}`);
  for (const name of [form, 'Fast']) await page.getByRole('button', { name }).dispatchEvent('click');
}

async function framesOnTime(browser, siteUrl, game, form) {
  const slow = await slowPage(browser);
  await openGame(slow, siteUrl, game, form);
  const frameTimes = await slow.page.evaluate(async (watchedMs) => {
    await document.fonts.ready;
    const times = [];
    do {
      times.push(await new Promise(requestAnimationFrame));
      window.playFrame(times.length);
    } while (times.at(-1) - times[0] < watchedMs);
    return times;
  }, WATCHED_MS);
  await slow.page.close();
  return shareOnTime(frameTimes);
}

/** The heap in KB after each minute of play, with frames run as fast as they will go. */
async function heapByMinute(browser, siteUrl, game, form) {
  const fast = await slowPage(browser, { cpu: 1 });
  await fast.page.addInitScript(installFrameClock);
  await openGame(fast, siteUrl, game, form);
  const heap = [];
  while (heap.length < 10) {
    await fast.page.evaluate(() => window.runFrames(60, 60_000, window.playFrame));
    await fast.devtools.send('HeapProfiler.collectGarbage');
    heap.push(Math.round((await fast.devtools.send('Runtime.getHeapUsage')).usedSize / 1000));
  }
  await fast.page.close();
  return heap;
}

export async function benchArcade(browser, siteUrl) {
  console.log('\nArcade frames on time at 60 Hz, at the fast speed');
  for (const [game, form] of CASES) {
    reportFrames(`${game}, ${form}`, await framesOnTime(browser, siteUrl, game, form));
  }
  console.log('\nArcade heap in KB after each of ten minutes of game time');
  for (const [game, form] of CASES) {
    const heap = await heapByMinute(browser, siteUrl, game, form);
    console.log(`  ${`${game}, ${form}`.padEnd(26)}${heap.join(' ')}`);
  }
}

import { interleave, report, slowPage } from './measure.mjs';

async function open(browser, url, size, options) {
  const { page, devtools } = await slowPage(browser, options);
  await page.goto(url);
  await page.evaluate((size) => {
    const word = (i) => `w${i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}ord`;
    const entries = Array.from({ length: size }, (_, i) => ({
      word: word(i),
      sentence: `The ${word(i)} is here.`,
    }));
    // As a list would arrive from a server.
    window.words = JSON.parse(JSON.stringify(entries));
  }, size);
  return { page, devtools };
}

async function timeStart(browser, url, size) {
  const { page } = await open(browser, url, size);
  const ms = await page.evaluate(async () => {
    const began = await window.afterFrame();
    window.start({ words: window.words });
    while (!document.querySelector('[data-part="cell"]')) await new Promise((resolve) => setTimeout(resolve));
    return (await window.afterFrame()) - began;
  });
  await page.close();
  return { ms };
}

async function playRounds(count) {
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const find = (selector) => document.querySelector(selector);
  for (let round = 0; round < count; round++) {
    while (!find('[data-part="next"]')) {
      find('[data-state="unused"]').click();
      await Promise.resolve();
    }
    find('[data-part="next"]').click();
    await settle();
  }
}

export async function benchLists(browser, urls) {
  const cases = {
    '10 words': () => timeStart(browser, urls.library, 10),
    '10,000 words': () => timeStart(browser, urls.library, 10_000),
  };
  report('From mounting <FlowerGame> to playable', await interleave(cases, 9), '10 words', {
    '10,000 words': 2,
  });

  console.log('\nHeap after garbage collection, on 10,000 words');
  const { page, devtools } = await open(browser, urls.library, 10_000, { cpu: 1 });
  await page.evaluate(() => window.start({ words: window.words }));
  await page.locator('[data-game]').waitFor();
  for (let rounds = 100; rounds <= 600; rounds += 100) {
    await page.evaluate(playRounds, 100);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    console.log(`  ${rounds} rounds  ${(usedSize / 1e6).toFixed(2)} MB, ${nodes} nodes`);
  }
  await page.close();
}

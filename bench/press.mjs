import { interleave, median, report, slowPage } from './measure.mjs';

/** Five presses end no round on a word of five different letters or more, and hold right and wrong guesses. */
const LETTERS = 'eaxtq';

/**
 * From each key going down to the end of the frame that shows it, on a page that has come to rest. The flower replies
 * in a later frame, and the time to that is noted.
 */
async function timePresses(browser, url, selector) {
  const { page } = await slowPage(browser);
  // A new child on the demo has short words and fewer keys, which five presses could end or miss.
  await page.addInitScript(() => {
    localStorage['learn-em:choice'] = '{"version":1,"pack":"dictionary","level":"easy"}';
  });
  await page.goto(url);
  await page.locator(selector).focus();
  await page.evaluate(() => {
    let pressedAt;
    const timeFrame = () => window.afterFrame().then((end) => end - pressedAt);
    function onKey(event) {
      pressedAt = event.timeStamp;
      window.press = timeFrame();
    }
    addEventListener('keydown', onKey, true);
    window.replies = [];
    const says = document.querySelector('[data-game] [data-part="feedback"]');
    const onReply = () => pressedAt && window.replies.push(timeFrame());
    if (says) new MutationObserver(onReply).observe(says, { childList: true });
  });
  await page.waitForTimeout(800);
  const ms = [];
  for (const letter of LETTERS) {
    // About a child's pace, and uneven so that presses do not fall in step with the display.
    await page.waitForTimeout(700 + Math.random() * 50);
    await page.keyboard.press(letter);
    ms.push(await page.evaluate(() => window.press));
  }
  await page.waitForTimeout(200);
  const replies = await page.evaluate(() => Promise.all(window.replies));
  await page.close();
  return { ms, note: replies.length > 0 ? `the flower replies at ${median(replies).toFixed(0)} ms` : '' };
}

export async function benchPress(browser, urls) {
  const run = (url, selector) => () => timePresses(browser, url, selector);
  const cases = {
    'plain button': run(urls.plain, 'button'),
    'React button': run(urls.react, 'button'),
    'flower link': run(urls.link, '[data-game]'),
    demo: run(urls.demo, '[data-game]'),
  };
  report('Key press to paint', await interleave(cases, 7), 'React button', {
    'flower link': 2,
    demo: 2,
  });
}

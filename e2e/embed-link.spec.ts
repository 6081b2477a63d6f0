import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { buildOfflinePage, iframeCode } from '../packages/embed/src/export';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { html, PLAYER_PATH, test, type Host } from './embed-host';
import { WEEK } from './embed-lesson';
import {
  activityOf,
  guess,
  key,
  lose,
  MARKUP,
  part,
  playMarkup,
  playRain,
  RAIN,
  win,
  WITH_MARKUP,
} from './embed-play';

/** Opens `link` in a frame on another site, and keeps what the frame posts in `window.heard`. */
async function frameOnOtherSite(page: Page, host: Host, link: string, sandbox: string) {
  const listen = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';
  host.put(
    '/portal.html',
    html(`${listen}<iframe ${sandbox} src="${link}" width="714" height="666"></iframe>`),
  );
  await page.goto(`${host.otherSite}/portal.html`);
  return page.frameLocator('iframe');
}

test('a flower link takes one request, has focus, and plays to a summary and a retry', async ({
  page,
  host,
}) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.goto(await host.link(RAIN));
  await expect(key(page, 'r')).toBeEnabled();
  const files = host.requests.map((url) => new URL(url).pathname.replace(PLAYER_PATH, ''));
  expect(files).toEqual(['play.html']);
  await page.clock.resume();

  await expect(page).toHaveTitle('Week 3');
  await expect(page.locator('[data-game]')).toBeFocused();
  await page.keyboard.type('rain');
  await expect(part(page, 'next')).toBeFocused();
  await expect(part(page, 'progress')).toContainText('Word 1 of 3');
  await page.keyboard.press('Enter');
  await expect(part(page, 'progress')).toContainText('Word 2 of 3');
  await lose(page);
  await win(page, 'paint');
  await expect(part(page, 'outcome')).toBeFocused();

  await part(page, 'retry').click();
  await expect(page.locator('[data-game]')).toBeFocused();
  await win(page, 'train');
  await expect(part(page, 'outcome')).toContainText('2 of 3 right (67%)');
  await expect(part(page, 'retry')).toHaveCount(0);
});

test('a reload resumes the word, its guesses and the summary, and another list starts afresh', async ({
  page,
  host,
}) => {
  await page.goto(await host.link(RAIN));
  await win(page, 'rain');
  await guess(page, 'tz');
  await page.reload();
  await expect(part(page, 'progress')).toContainText('Word 2 of 3');
  await expect(key(page, 'z')).toHaveAttribute('data-state', 'wrong');

  await page.goto(await host.link(activityOf(['rain', 'train'])));
  await expect(part(page, 'progress')).toContainText('Word 1 of 2');
  await expect(key(page, 'z')).toHaveAttribute('data-state', 'unused');

  await page.goto(await host.link(RAIN));
  await expect(part(page, 'progress')).toContainText('Word 2 of 3');
  await win(page, 'rain');
  await win(page, 'paint');
  await page.reload();
  await expect(part(page, 'outcome')).toContainText('3 of 3');
  await part(page, 'restart').click();
  await expect(part(page, 'progress')).toContainText('Word 1 of 3');
});

test('each child on a device has their own place and garden', async ({ page, host }) => {
  await page.goto(await host.link(RAIN));
  await win(page, 'rain');
  await part(page, 'keep-garden').click();
  await page.getByLabel('Nickname').fill('Fox');
  await part(page, 'add-learner').click();
  await expect(part(page, 'learner')).toHaveText('Fox');
  await lose(page);
  await page.reload();
  await expect(part(page, 'progress')).toContainText('Word 3 of 3');
  const garden = await page.evaluate(() =>
    Object.entries(localStorage).find(([name]) => name.includes('progress')),
  );
  expect(garden?.[1]).toContain('train');

  await part(page, 'not-you').click();
  await part(page, 'guest').click();
  await expect(part(page, 'progress')).toContainText('Word 1 of 3');
  await win(page, 'rain');
  await part(page, 'not-you').click();
  await expect(part(page, 'progress'), 'nobody is chosen yet').toContainText('Word 2 of 3');
  await page.getByRole('button', { name: 'Fox' }).click();
  await expect(part(page, 'progress')).toContainText('Word 3 of 3');
  await part(page, 'not-you').click();
  await part(page, 'guest').click();
  await expect(part(page, 'progress')).toContainText('Word 1 of 3');
});

test('it plays in a cross-site frame with only allow-scripts, and tells the parent its height', async ({
  page,
  host,
}) => {
  const frame = await frameOnOtherSite(page, host, await host.link(RAIN), 'sandbox="allow-scripts"');
  await expect(frame.getByText('Tap the game to play.')).toBeVisible();
  await expect(part(frame, 'notice')).toHaveText('Your progress is not being kept here.');
  await playRain(frame);
  const height = await frame
    .locator('main')
    .evaluate((main) => Math.ceil(main.getBoundingClientRect().bottom));
  await expect
    .poll(() => page.evaluate('heard[heard.length - 1]'))
    .toEqual({ subject: 'lti.frameResize', height });

  await part(frame, 'name').fill('Fox');
  await part(frame, 'copy').click();
  await expect(frame.getByText('Copied!')).toBeVisible();
  await page.context().grantPermissions(['clipboard-read']);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Week 3\nFox\n[^]*train: to practise/,
  );
  await part(frame, 'print').click();
  await expect(frame.getByLabel('Copy this text instead')).toHaveValue(/Fox[^]*2 of 3/);
});

test('printing shows the summary alone, and puts the page back', async ({ page, host }) => {
  await page.goto(await host.link(RAIN));
  await playRain(page);
  await part(page, 'name').fill('Fox');
  await page.evaluate(`print = () => {
    dispatchEvent(new Event('beforeprint'));
    window.printed = document.documentElement.innerText;
    dispatchEvent(new Event('afterprint'));
  }; 0`);
  await part(page, 'print').click();
  expect(await page.evaluate('printed')).toMatch(
    /^Week 3\nFox\n.*\n2 of 3 right \(67%\)\n\n.*\n.*\n✓ paint: right$/,
  );
  await expect(part(page, 'print')).toBeVisible();
});

test('a link that cannot open says why', async ({ page, host }) => {
  const link = await host.link(RAIN);
  for (const [address, reason] of [
    [link.slice(0, -9), 'cut short'],
    [`${link.slice(0, -7)}0000000`, 'damaged'],
    [link.replace('#v1', '#v2'), 'newer version'],
    [link.split('#')[0], 'no words'],
  ]) {
    await page.goto(address!);
    await expect(page.getByRole('alert')).toContainText(reason!);
  }
  await page.route('**/view-snake.js', (route) => route.abort());
  await page.goto(await host.link({ ...RAIN, game: 'snake' }));
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});

test("each page sends on a link that is the other's", async ({ page, host }) => {
  await page.goto((await host.link(WEEK)).replace('play-lesson.html', 'play.html?class=3'));
  await expect(part(page, 'lesson')).toBeVisible();
  expect(page.url()).toContain('play-lesson.html?class=3#');
  await page.goto((await host.link(RAIN)).replace('play.html', 'play-lesson.html?class=3'));
  await win(page, 'rain');
});

test("a cached copy of the first release's page gives way to today's", async ({ page, host }) => {
  const body = html('<script src="play-flower.js"></script>');
  await page.route('**/play.html', (route) => route.fulfill({ contentType: 'text/html', body }), {
    times: 1,
  });
  await page.goto(await host.link(RAIN), { waitUntil: 'commit' });
  await win(page, 'rain');
  expect(host.requests.join()).toContain('play-flower.js');
});

test('a frozen Spanish link opens in Spanish', async ({ page, host }) => {
  const frozen = readFileSync('packages/core/src/activity/fixtures/links-v1.json', 'utf8');
  await page.goto(`${host.origin}${PLAYER_PATH}play.html#${JSON.parse(frozen)[2].code}`);
  await expect(part(page, 'progress')).toContainText('Palabra 1 de 2');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
});

test('markup stays text through the iframe code', async ({ page, host }) => {
  await page.goto(host.put('/class.html', html(await iframeCode(WITH_MARKUP, host.origin + PLAYER_PATH))));
  await expect(page.locator('iframe')).toHaveAttribute('title', MARKUP);
  await playMarkup(page.frameLocator('iframe'));
  expect(host.requests.join()).not.toContain('fetched');
});

test('the offline file plays from a disk, with its font, and asks for nothing', async ({
  page,
  host,
}, info) => {
  await page.context().setOffline(true);
  const open = async (name: string, text: string) => {
    writeFileSync(info.outputPath(name), text);
    await page.goto(pathToFileURL(info.outputPath(name)).href);
  };
  await open('rain.html', await buildOfflinePage(RAIN));
  await playRain(page);
  expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(['loaded']);
  await open('markup.html', await buildOfflinePage(WITH_MARKUP));
  await expect(page).toHaveTitle(MARKUP);
  await playMarkup(page);
  expect(host.requests.filter((url) => !url.startsWith('data:'))).toHaveLength(2);
});

for (const theme of ['garden', 'dark', 'high-contrast', 'retro'] as const) {
  test(`the player and its summary pass axe in the ${theme} theme, 320 px wide`, async ({ page, host }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(await host.link({ ...RAIN, options: { theme } }));
    await expect(part(page, 'not-you')).toBeVisible();
    await expectNoAxeViolations(page);
    await playRain(page);
    await expectNoAxeViolations(page);
    await expectNoSidewaysScroll(page);
  });
}

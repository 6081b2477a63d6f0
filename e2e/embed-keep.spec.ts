import { expect } from '@playwright/test';
import { scriptSnippet } from '../packages/embed/src/export';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { html, PLAYER_PATH, test } from './embed-host';
import { guess, key, part, RAIN, win } from './embed-play';

test.use({ reducedMotion: 'reduce' });

const SCRIPT = `<script src="${PLAYER_PATH}learn-em.js"></script>`;

test('the snippet keeps a place, which its link shares, and still tells the page', async ({ page, host }) => {
  const listen = `<script>heard = []; addEventListener('learn-em:round-end', ({ detail }) => heard.push(detail.word))</script>`;
  const snippet = await scriptSnippet(RAIN, host.origin + PLAYER_PATH);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(host.put('/class.html', html(`${listen}<main><h1>Class</h1>${snippet}</main>`)));
  await win(page, 'rain');
  await guess(page, 'z');
  expect(await page.evaluate('heard')).toEqual(['rain']);
  await page.reload();
  await expect(key(page, 'z')).toHaveAttribute('data-state', 'wrong');
  await expect(part(page, 'notice')).toBeEmpty();
  await part(page, 'keep-garden').click();
  await expectNoAxeViolations(page);
  await expectNoSidewaysScroll(page);

  await page.goto(await host.link(RAIN));
  await expect(part(page, 'progress')).toContainText('Word 2 of 3');
});

test('two kept games each have their own place, and agree on who is playing', async ({ page, host }) => {
  const games = `<learn-em-game id="one" keep words="up, go, me"></learn-em-game>
    <div id="two" data-learn-em data-keep data-words="at, in, on"></div>
    <learn-em-game id="plain" words="we, be"></learn-em-game>`;
  await page.goto(host.put('/class.html', html(games + SCRIPT)));
  const [one, two, plain] = [page.locator('#one'), page.locator('#two'), page.locator('#plain')];
  await win(one, 'up');
  for (const word of ['at', 'in']) await win(two, word);
  await win(plain, 'we');
  await part(one, 'keep-garden').click();
  await page.getByLabel('Nickname').fill('Fox');
  await part(one, 'add-learner').click();
  await expect(part(page, 'learner')).toHaveText(['Fox', 'Fox']);
  const stored = await page.evaluate(() => Object.entries(localStorage));
  expect(stored.find(([name]) => name.includes('progress'))?.[1]).toMatch(/(?=.*up)(?=.*\bat\b)/s);
  expect(stored.join()).not.toMatch(/\bwe\b/);

  await page.reload();
  await one.evaluate((element) => element.setAttribute('theme', 'dark'));
  await expect(part(page, 'progress')).toContainText(['Word 2 of 3', 'Word 3 of 3', 'Word 1 of 2']);
  await part(two, 'not-you').click();
  await part(two, 'guest').click();
  await expect(part(page, 'progress')).toContainText(['Word 1 of 3', 'Word 1 of 3', 'Word 1 of 2']);
  await part(one, 'not-you').click();
  await one.getByRole('button', { name: 'Fox' }).click();
  await expect(part(page, 'progress')).toContainText(['Word 2 of 3', 'Word 3 of 3', 'Word 1 of 2']);
});

test('where storage is blocked, the snippet says so above the game', async ({ page, host }) => {
  const inner = host.put('/class.html', html(await scriptSnippet(RAIN, host.origin + PLAYER_PATH)));
  await page.goto(
    host.put(
      '/outer.html',
      html(`<iframe sandbox="allow-scripts" src="${inner}" width="714" height="666"></iframe>`),
    ),
  );
  const frame = page.frameLocator('iframe');
  await expect(part(frame, 'notice')).toHaveText('Your progress is not being kept here.');
  const [above, below] = [
    await part(frame, 'notice').boundingBox(),
    await part(frame, 'activity').boundingBox(),
  ];
  expect(above!.y + above!.height).toBeLessThanOrEqual(below!.y);
  await win(frame, 'rain');
  await expect(part(frame, 'progress')).toContainText('Word 2 of 3');
});

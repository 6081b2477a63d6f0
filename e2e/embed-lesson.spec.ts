import { expect, type Route } from '@playwright/test';
import { readHandIns } from '../packages/core/src/classroom';
import { encodeLesson } from '../packages/core/src/lesson/encode';
import { playerLink, scriptSnippet } from '../packages/embed/src/export';
import { DIST, html, PLAYER_PATH, test, type Host } from './embed-host';
import { handIn, SPANISH_WEEK, WEEK } from './embed-lesson';
import { guess, key, part, playRain, RAIN, win } from './embed-play';
import { step } from './lesson-play';

test.use({ reducedMotion: 'reduce' });

const linkOf = (host: Host, lesson = WEEK) => playerLink(lesson, host.origin + PLAYER_PATH);

test('the home does not wait for the games, and a step can ask for them again', async ({ page, host }) => {
  const held = new Promise<Route>((resolve) => void page.route('**/lesson-games.js', resolve, { times: 1 }));
  await page.goto(await linkOf(host), { waitUntil: 'commit' });
  await expect(part(page, 'lesson')).toBeFocused();
  await expect(page).toHaveTitle('Week 3');
  await (await held).abort();
  await step(page, 'flower').click();
  await expect(page.getByText('Check your connection')).toBeVisible();
  await part(page, 'try-again').click();
  await win(page, 'rain');
});

test('a moment after the home, the rest of the lesson needs no connection', async ({ page, host }) => {
  const fetched = ['sounds', 'hand-in', 'garden', 'settings'].map((name) =>
    page.waitForEvent('requestfinished', (request) => request.url().includes(`learn-em-${name}.js`)),
  );
  await page.goto(await linkOf(host, { ...WEEK, steps: [{ game: 'tiles' }] }));
  await Promise.all(fetched);
  await page.context().setOffline(true);
  const late: string[] = [];
  page.on('request', (request) => void (request.resourceType() === 'script' && late.push(request.url())));

  const press = (name: string) => part(page, name).first().press('Enter');
  await press('step');
  await press('cover');
  await expect(part(page, 'tile')).toContainText(['ai']);
  await press('home');
  await press('garden');
  await expect(part(page, 'garden')).toHaveAttribute('data-status', 'ready');
  await press('home');
  await press('settings');
  await expect(part(page, 'setting').first()).toBeVisible();
  await press('close');
  await press('hand-in');
  await part(page, 'name').fill('Ada');
  await press('hand-in');
  await expect(part(page, 'hand-in-qr')).toBeVisible();
  expect(late).toEqual([]);
});

test('Back leads from a step to the home and then out, and a reload keeps the place', async ({
  page,
  host,
}) => {
  const before = host.put('/class.html', html('Homework'));
  await page.goto(before);
  await page.goto(await linkOf(host));
  await step(page, 'flower').click();
  await guess(page, 'z');
  await page.reload();
  await expect(key(page, 'z')).toHaveAttribute('data-state', 'wrong');
  await page.goBack();
  await step(page, 'flower').click();
  await expect(key(page, 'z')).toHaveAttribute('data-state', 'wrong');
  await part(page, 'home').click();
  await page.waitForFunction(() => !history.state);
  await page.goBack();
  await expect(page).toHaveURL(before);
});

test("a sandboxed frame plays, hands in, tells its height and leaves its host's history", async ({
  page,
  host,
}) => {
  const listen = '<script>heard = []; onmessage = ({ data }) => heard.push(data.subject)</script>';
  const iframe = `<iframe sandbox="allow-scripts" src="${await linkOf(host)}" width="714" height="666"></iframe>`;
  host.put('/portal.html', html(listen + iframe));
  await page.goto(`${host.otherSite}/portal.html`);
  const frame = page.frameLocator('iframe');
  const entries = await page.evaluate(() => history.length);
  await expect(frame.getByText(/not being kept/)).toBeVisible();
  await step(frame, 'flower').click();
  await playRain(frame);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  await part(frame, 'onward').click();
  await expect(step(frame, 'flower')).toHaveAttribute('data-state', 'done');
  expect((await readHandIns(await handIn(frame))).handIns[0]?.results).toHaveLength(3);
  expect(await page.evaluate('heard')).toContain('lti.frameResize');
});

test('a link sets its language and theme, and one that cannot open says why', async ({ page, host }) => {
  const link = await linkOf(host, SPANISH_WEEK);
  await page.goto(link);
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(page.locator('body')).toHaveAttribute('data-theme', 'dark');
  await step(page, 'flower').click();
  await expect(part(page, 'progress')).toContainText('Palabra 1 de 3');
  expect(host.requests.filter((url) => url.includes('locale-'))).toHaveLength(1);
  for (const [address, reason] of [
    [link.slice(0, -9), 'cut short'],
    [`${link.slice(0, -7)}0000000`, 'damaged'],
    [link.replace(/-lesson-.*/, '-les'), 'cut short'],
    [link.replace('#v1', '#v2'), 'newer version'],
  ]) {
    await page.goto(address!);
    await expect(page.getByRole('alert')).toContainText(reason!);
  }
});

test("a folder alone explains a hand-in's link", async ({ page, host }) => {
  await page.goto(await host.link(RAIN));
  await playRain(page);
  const link = await handIn(page);
  expect(link).toContain(`${host.origin}${PLAYER_PATH}play.html#v1-handin-`);
  await page.goto(link);
  await expect(page.getByText('Class page')).toBeVisible();
});

test('a folder on a disk plays, and hands in a bare code', async ({ page, host }) => {
  await page.goto(await playerLink(WEEK, DIST.href));
  await step(page, 'flower').click();
  await win(page, 'rain');
  await part(page, 'home').click();
  expect(await handIn(page)).toMatch(/^v1-handin-/);
  expect(host.errors).toEqual([]);
});

test("the site's copy sends a hand-in to its Class page", async ({ page, baseURL }) => {
  await page.goto(await playerLink(WEEK, `${baseURL}embed/`));
  await step(page, 'flower').click();
  await win(page, 'rain');
  await part(page, 'home').click();
  const link = await handIn(page);
  expect(link).toContain(`${baseURL}#/class/v1-handin-`);
  const opened = await page.context().newPage();
  const visited: string[] = [];
  opened.on('framenavigated', (frame) => visited.push(frame.url()));
  await opened.goto(link.replace('#/class/', 'embed/play.html#'), { waitUntil: 'commit' });
  await expect.poll(() => visited).toContain(link);
});

test('lessons in a page share one fetch, tell their host, and are stored only if kept', async ({
  page,
  host,
}) => {
  const listen = `<script>heard = []; for (const name of ['round-end', 'hand-in'])
    addEventListener('learn-em:' + name, ({ detail }) => heard.push(detail.word ?? detail.handIn.name))</script>`;
  const unkept = `<learn-em-game lesson="${await encodeLesson(SPANISH_WEEK)}"></learn-em-game>`;
  await page.goto(
    host.put('/class.html', html(listen + unkept + (await scriptSnippet(WEEK, host.origin + PLAYER_PATH)))),
  );
  const [spanish, kept] = [page.locator('learn-em-game'), page.locator('[data-learn-em]')];
  await step(spanish, 'flower').click();
  await win(spanish, 'rain');
  await expect(part(spanish, 'progress')).toContainText('Palabra 2 de 3');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await step(kept, 'flower').click();
  await win(kept, 'rain');
  await part(kept, 'home').click();
  await handIn(kept);
  expect(await page.evaluate('heard')).toEqual(['rain', 'rain', 'Fox']);
  expect(host.requests.filter((url) => url.endsWith('learn-em-lesson.js'))).toHaveLength(1);

  await page.reload();
  await step(kept, 'flower').click();
  await expect(part(kept, 'progress')).toContainText('Word 2 of 3');
  await part(kept, 'home').click();
  await part(kept, 'keep-garden').click();
  await kept.getByLabel('Nickname').fill('Fox');
  await part(kept, 'add-learner').click();
  await step(kept, 'flower').click();
  await expect(part(kept, 'progress'), 'a guest takes her week with her').toContainText(/Fox.*Word 2 of 3/);
  await part(kept, 'home').click();
  await part(kept, 'not-you').click();
  await part(kept, 'guest').click();
  await step(kept, 'flower').click();
  await expect(part(kept, 'progress')).toContainText('Word 1 of 3');
  await step(spanish, 'flower').click();
  await expect(part(spanish, 'progress')).toContainText('Palabra 1 de 3');
});

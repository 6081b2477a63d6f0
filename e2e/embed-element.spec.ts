import { expect, type Page } from '@playwright/test';
import { encodeActivity } from '../packages/core/src/activity/encode';
import { scriptSnippet } from '../packages/embed/src/export';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { html, PLAYER_PATH, test } from './embed-host';
import { guess, key, part, playMarkup, playRain, RAIN, win, WITH_MARKUP } from './embed-play';

const SCRIPT = `<script src="${PLAYER_PATH}learn-em.js"></script>`;
const GAME = '<learn-em-game words="rain, train, paint"></learn-em-game>';

const STRICT =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'";

const AGGRESSIVE = `
  html { font-size: 62.5% }
  * { font: italic 900 40px/3 serif !important; color: red !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; white-space: nowrap !important; direction: rtl; margin: 0 }
  button, svg, span { display: none !important }`;

test.beforeEach(({ page }) =>
  page.addInitScript(`heard = [];
    for (const name of ['learn-em:round-end', 'learn-em:complete', 'securitypolicyviolation'])
      document.addEventListener(name, (event) => heard.push([name, event.target.id, event.detail ?? event.violatedDirective]));`),
);

const heard = (page: Page) => page.evaluate<[string, string, unknown][]>('heard');

test('two games, the script twice, and a strict policy', async ({ page, host }) => {
  const marker = `<div id="two" data-learn-em="${await encodeActivity(RAIN)}"></div>`;
  const body = `${SCRIPT}${GAME.replace('>', ' id="one">')}${SCRIPT}${marker}`;
  await page.goto(host.put('/class.html', html(body), { 'content-security-policy': STRICT }));
  const [one, two] = [page.locator('#one'), page.locator('#two')];
  await expect(key(two, 'r')).toBeEnabled();
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe('BODY');

  await key(one, 'r').click();
  await page.keyboard.press('z');
  await expect(key(one, 'z')).toHaveAttribute('data-state', 'wrong');
  await expect(key(two, 'z')).toHaveAttribute('data-state', 'unused');
  await playRain(two);
  await part(two, 'copy').click();
  await expect(two.getByText('Copied!')).toBeVisible();

  const round = (word: string, correct: boolean) =>
    expect.objectContaining({ game: 'flower', word, correct });
  const results = [round('rain', true), round('train', false), round('paint', true)];
  expect(await heard(page)).toEqual([
    ...results.map((result) => ['learn-em:round-end', 'two', result]),
    ['learn-em:complete', 'two', { results, score: 67 }],
  ]);
  expect(await page.evaluate(() => [localStorage.length, document.adoptedStyleSheets.length])).toEqual([
    0, 0,
  ]);
});

test('an aggressive stylesheet changes nothing, while variables and parts do', async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const look = async (css: string) => {
    await page.goto(
      host.put('/class.html', html(`<style>body { margin: 0 } ${css}</style>${GAME}${SCRIPT}`)),
    );
    await guess(page, 'rz');
    await page.evaluate(() => document.fonts.ready);
    return part(page, 'activity').screenshot();
  };
  // A leak would show in every pair of pictures, and a picture taken a frame early only in one.
  await expect.poll(async () => (await look(AGGRESSIVE)).equals(await look(''))).toBe(true);

  await look(`body { --learn-em-ink: rgb(1, 2, 3) }
    learn-em-game::part(hint) { border-radius: 1px }
    learn-em-game::part(letter wrong) { color: rgb(4, 5, 6) }`);
  await expect(part(page, 'hint')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(part(page, 'hint')).toHaveCSS('border-radius', '1px');
  await expect(key(page, 'z')).toHaveCSS('color', 'rgb(4, 5, 6)');
});

test('attributes change, and the element moves, while it runs', async ({ page, host }) => {
  await page.goto(host.put('/class.html', html(`${GAME}<p></p>${SCRIPT}`)));
  const game = page.locator('learn-em-game');
  const set = (name: string, value: string) =>
    game.evaluate((element, pair) => element.setAttribute(...pair), [name, value] as const);
  await win(page, 'rain');
  await guess(page, 'z');

  await set('theme', 'dark');
  await set('interface-language', 'es');
  await game.evaluate((element) => document.querySelector('p')!.append(element));
  await expect(page.locator('[data-game]')).toHaveAttribute('data-theme', 'dark');
  await expect(part(page, 'progress')).toContainText('Palabra 2 de 3');
  await expect(key(page, 'z')).toHaveAttribute('data-state', 'wrong');

  await set('words', '');
  await expect(page.getByRole('alert')).toBeVisible();
  await set('words', 'sol');
  await expect(part(page, 'cell')).toHaveCount(3);

  await game.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await win(page, 'sol');
  await expect(part(page, 'outcome')).toContainText('1 de 1');
});

test('a div that the page adds later starts, and follows its code', async ({ page, host }) => {
  await page.goto(host.put('/class.html', html(SCRIPT)));
  await page.evaluate(
    () => (document.body.innerHTML = '<section><div data-learn-em="v1-flow"></div></section>'),
  );
  await expect(page.getByRole('alert')).toContainText('cut short');
  const code = await encodeActivity(RAIN);
  await page
    .locator('[data-learn-em]')
    .evaluate((div, code) => div.setAttribute('data-learn-em', code), code);
  await playRain(page);
});

test('with no words, the flower draws on the dictionary and Snake is the classic game', async ({
  page,
  host,
}) => {
  const body = `<learn-em-game id="one"></learn-em-game><learn-em-game game="snake"></learn-em-game>${SCRIPT}`;
  await page.goto(host.put('/class.html', html(body), { 'content-security-policy': STRICT }));
  await expect(part(page, 'clue')).toBeVisible();
  await key(page, 'e').click();
  await page.keyboard.type('abcdfghijklmnopqrstuvwxyz');
  await expect
    .poll(() => heard(page))
    .toEqual([['learn-em:round-end', 'one', expect.objectContaining({ game: 'flower' })]]);
  await part(page, 'start').click();
  await expect(page.locator('[data-game=snake]')).toHaveAttribute('data-status', 'playing');
});

test('markup stays text through the script snippet', async ({ page, host }) => {
  await page.goto(host.put('/class.html', html(await scriptSnippet(WITH_MARKUP, host.origin + PLAYER_PATH))));
  await playMarkup(page);
  expect(host.requests.join()).not.toContain('fetched');
});

test("the demo's school page embeds a game both ways, and hears the results", async ({ page, baseURL }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('./school.html');
  await win(page.locator('learn-em-game'), 'rain');
  await expect(page.locator('#latest')).toContainText('you got “rain”');

  await page.locator('iframe').scrollIntoViewIfNeeded();
  const frame = page.frameLocator('iframe');
  for (const word of ['spider', 'beetle', 'worm']) await win(frame, word);
  await expect(part(frame, 'outcome')).toContainText('3 of 3');
  await page.setViewportSize({ width: 320, height: 568 });
  await expectNoAxeViolations(page);
  await expectNoSidewaysScroll(page);
  expect(requests.filter((url) => !url.startsWith(new URL(baseURL!).origin))).toEqual([]);
});

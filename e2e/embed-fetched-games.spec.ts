import { readFileSync } from 'node:fs';
import { expect, type Route as Request } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import { iframeCode, scriptSnippet } from '../packages/embed/src/export';
import { DIST, html, PLAYER_PATH, test } from './embed-host';
import { part, type Scope } from './embed-play';
import { ROUTES, type Route } from './embed-routes';
import { answer, bedFor, SORT, TEST } from './sort-and-test-play';

test.use({ reducedMotion: 'reduce' });

const SCRIPT = `<script src="${PLAYER_PATH}learn-em.js"></script>`;

/** Each is played with every word right. */
const GAMES: { activity: Activity; attributes: string; play: (scope: Scope) => Promise<void> }[] = [
  {
    activity: SORT,
    attributes: 'groups="double it: ho[pp]ing, sitting; just add: jumping, helping" rule="Look closely."',
    async play(scope) {
      await expect(part(scope, 'beds')).toHaveCSS('display', 'flex');
      await expect(part(scope, 'rule')).toBeVisible();
      for (let count = 0; count < 4; count++) {
        await (await bedFor(scope)).click();
        await part(scope, 'next').click();
      }
    },
  },
  {
    activity: {
      game: 'tiles',
      list: { language: 'en', words: [{ word: 'night', focus: 'n[igh]t' }] },
      options: { speak: false },
    },
    attributes: 'words="n[igh]t" language="en" speak="false"',
    async play(scope) {
      await part(scope, 'cover').click();
      await expect(part(scope, 'tiles')).not.toHaveCSS('display', 'block');
      for (const text of [/^n$/, /^igh$/, /^t$/]) await part(scope, 'tile').filter({ hasText: text }).click();
      await part(scope, 'next').click();
    },
  },
  {
    activity: TEST,
    attributes: 'words="Hopping, knife, said" ignore-case letter-order="keyboard"',
    play: (scope) => answer(scope, 'hopping', 'knife', 'said'),
  },
];

for (const { activity, attributes, play } of GAMES) {
  const routes: Record<string, Route> = {
    ...ROUTES,
    async 'sandboxed frame'(page, host) {
      const frame = await iframeCode(activity, host.origin + PLAYER_PATH);
      await page.goto(host.put('/class.html', html(frame.replace(' ', ' sandbox="allow-scripts" '))));
      return page.frameLocator('iframe');
    },
    async snippet(page, host) {
      host.put('/portal.html', html(await scriptSnippet(activity, host.origin + PLAYER_PATH)));
      await page.goto(`${host.otherSite}/portal.html`);
      return page;
    },
    async attributes(page, host) {
      const element = `<learn-em-game game="${activity.game}" ${attributes}></learn-em-game>`;
      await page.goto(host.put('/class.html', html(element + SCRIPT)));
      return page;
    },
  };
  for (const [route, open] of Object.entries(routes)) {
    test(`${activity.game} plays to its summary by ${route}`, async ({ page, host }) => {
      const scope = await open(page, host, activity);
      await play(scope);
      await expect(part(scope, 'outcome')).toContainText(/(\d) of \1 right/);
      const scripts = host.requests.flatMap((url) => /(view|game)-\w+(?=\.js)/.exec(url)?.[0] ?? []);
      const kind = /link|frame/.test(route) ? 'view' : 'game';
      expect(scripts).toEqual(/offline|SCORM/.test(route) ? [] : [`${kind}-${activity.game}`]);
    });
  }
}

test('elements share one fetch, tell their host, and follow a change of game', async ({ page, host }) => {
  const element = '<learn-em-game game="test" words="r[ai]n, d[ay]"></learn-em-game>';
  const listen =
    "<script>heard = []; addEventListener('learn-em:complete', (e) => heard.push(e.detail.score))</script>";
  await page.goto(host.put('/class.html', html(listen + element + element + SCRIPT)));
  const [first, second] = await page.locator('learn-em-game').all();
  await answer(first, 'rane', 'day');
  await expect(part(first, 'why')).toBeVisible();
  await expect(first.locator('[part~=why]')).toBeVisible();
  await expect(part(second, 'progress')).toContainText('Word 1 of 2');
  expect(await page.evaluate('heard')).toEqual([50]);
  expect(host.requests.filter((url) => url.endsWith('game-test.js'))).toHaveLength(1);
  await second.evaluate((game) => game.setAttribute('game', 'sort'));
  await expect(part(second, 'group-name')).toHaveText(['ai', 'ay']);
});

test('learn-em.js alone plays the four first games, and says why it cannot play another', async ({
  page,
  host,
}) => {
  host.put('/alone/learn-em.js', readFileSync(new URL('learn-em.js', DIST)));
  const elements = ['flower', 'practice', 'snake', 'frog', 'sort']
    .map((game) => `<learn-em-game game="${game}" words="sol" interface-language="es"></learn-em-game>`)
    .join('');
  const english = '<learn-em-game game="test" words="sun"></learn-em-game>';
  await page.goto(
    host.put('/class.html', html(`${elements}${english}<script src="/alone/learn-em.js"></script>`)),
  );
  await expect(part(page, 'problem')).toHaveText([
    /No se ha podido cargar/,
    /game-test\.js is beside learn-em\.js/,
  ]);
  await expect(part(page, 'progress')).toHaveText(Array(4).fill(/Palabra 1 de 1/));
});

test('a game that stalls is waited for, then given up, and still starts when it comes', async ({
  page,
  host,
}) => {
  await page.clock.install();
  const held = new Promise<Request>((resolve) => void page.route('**/game-test.js', resolve));
  const body = `<learn-em-game game="test" words="sun" autofocus></learn-em-game>${SCRIPT}`;
  await page.goto(host.put('/class.html', html(body)), { waitUntil: 'commit' });
  await expect(page.getByText('Getting your words ready')).toBeVisible();
  const request = await held;
  await page.clock.fastForward(10_000);
  await expect(part(page, 'problem')).toContainText('could not be loaded');
  await request.continue();
  await expect(part(page, 'answer')).toBeFocused();
});

import { readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test as base, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import type { Lesson } from '../packages/core/src/lesson/lesson';
import { loadWeek } from '../packages/core/src/scheme';
import { playerLink } from '../packages/embed/src/export';
import { DIST } from './embed-host';
import { WEEK } from './embed-lesson';
import { activityOf, key, MARKUP, part, RAIN } from './embed-play';
import { step } from './lesson-play';

type SlowHost = { open(played: Activity | Lesson): Promise<void>; finish(): Promise<void>; drop(): void };

/** A host that sends a link's page as far as its opening screen, and the rest when it is told to. */
const test = base.extend<{ slow: SlowHost }>({
  slow: async ({ page }, use) => {
    let held: { response: ServerResponse; rest: string };
    const server = createServer((request, response) => {
      const name = request.url!.slice(1);
      // With no font, neither screen changes its size part of the way through a test.
      if (!/\.(html|js)$/.test(name)) return response.writeHead(404).end();
      const text = readFileSync(new URL(name, DIST), 'utf8');
      response.writeHead(200, { 'content-type': name.endsWith('.js') ? 'text/javascript' : 'text/html' });
      if (name.endsWith('.js')) return response.end(text);
      const cut = [...text.matchAll(/<script>/g)][2]!.index + 1000;
      response.write(text.slice(0, cut));
      held = { response, rest: text.slice(cut) };
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    const folder = `http://localhost:${(server.address() as AddressInfo).port}/`;
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await use({
      async open(played) {
        await page.goto(await playerLink(played, folder), { waitUntil: 'commit' });
      },
      async finish() {
        held.response.end(held.rest);
        await expect(page.locator('.not-started')).toHaveCount(0);
      },
      drop: () => void held.response.destroy(),
    });
    server.closeAllConnections();
    server.close();
    expect(errors).toEqual([]);
  },
});

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** What is seen and where, and what is read out. Only the player announces a new clue. */
async function lookOf(page: Page) {
  const boxes = await page
    .locator('main *:not(svg *, .not-started, .not-started *, .le-unseen, .le-unseen *)')
    .evaluateAll((all) =>
      all.flatMap((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        const box = [x, y, width, height].map(Math.round);
        return width * height > 0 ? `${one.tagName} ${one.getAttribute('class') ?? ''} ${box}` : [];
      }),
    );
  const names = await page.locator('main > :not(.not-started)').last().ariaSnapshot();
  const sounds = await part(page, 'sounds').evaluate((one) => [
    one.ariaPressed,
    one.querySelector('path')?.outerHTML,
  ]);
  return { boxes, sounds, names: names.replace(/^( *)- status:.*(\n\1 .*)*/m, '') };
}

const listOf = (...words: Activity['list']['words']) => ({ title: MARKUP, language: 'en-GB', words });

const LINKS: Record<string, () => Activity | Lesson | Promise<Lesson>> = {
  'bare words': () => RAIN,
  'a picture and a sentence': () => ({
    game: 'flower',
    list: listOf({ word: 'February', emoji: '❄️', sentence: `February is cold. ${MARKUP} I like February.` }),
    options: { spellAtEnd: true, theme: 'garden' },
    settings: { sounds: true },
  }),
  'a clue for a later word alone': () => ({
    game: 'flower',
    list: listOf({ word: 'rain' }, { word: 'snow', clue: 'It is white' }),
  }),
  'a short lesson with no rule': () => ({ list: listOf({ word: 'rain' }), steps: [{ game: 'snake' }] }),
  'a ready-made week': () => loadWeek('england-year-1-a-e-i-e'),
  'a week whose test is locked': async () => ({
    ...(await loadWeek('england-year-1-endings')),
    testFrom: '2999-03-05',
  }),
};

for (const [name, make] of Object.entries(LINKS)) {
  test(`the opening screen is the player's own, for ${name}`, async ({ page, slow }) => {
    await slow.open(await make());
    const root = page.locator('[data-game], [data-part=lesson]');
    async function looks() {
      await expect(root).toBeFocused();
      await page.setViewportSize({ width: 320, height: 568 });
      const narrow = await lookOf(page);
      await page.setViewportSize({ width: 1366, height: 900 });
      return [narrow, await lookOf(page)];
    }
    const opening = await looks();
    await slow.finish();
    expect(opening).toEqual(await looks());
  });
}

test('a guess is answered at once, and the player carries on from it', async ({ page, slow }) => {
  await slow.open(RAIN);
  // She gives up on her settings, so they must not open over her game.
  await part(page, 'settings').click();
  await key(page, 'r').click();
  await page.keyboard.type('zzA');
  async function expectGuesses() {
    await expect(part(page, 'cell')).toHaveText(['r', 'a', '', '']);
    await expect(key(page, 'z')).toHaveAttribute('data-state', 'wrong');
    await expect(part(page, 'guesses-left')).toHaveText('5 guesses left');
    await expect(part(page, 'feedback')).toContainText('“a” is there');
    await expect(key(page, 'r')).toBeFocused();
  }
  await expectGuesses();
  await slow.finish();
  await expectGuesses();
  await expect(part(page, 'figure')).toHaveAttribute('data-petals', '1');

  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByText('has not started')).toBeVisible();
  await expect(page.locator('[data-game]'), 'her place is stored, so she waits for it').toHaveCount(0);
  await slow.finish();
  await expect(part(page, 'cell')).toHaveText(['r', 'a', '', '']);
});

test('a word can be won there, and later presses count for nothing', async ({ page, slow }) => {
  await slow.open(RAIN);
  await expect(page.locator('[data-game]')).toBeFocused();
  await page.keyboard.type('rainz');
  await slow.finish();
  await expect(part(page, 'next')).toBeFocused();
  await expect(key(page, 'z')).toHaveAttribute('data-state', 'unused');
});

test('a step that is tapped twice there opens once the games have come', async ({ page, slow }) => {
  await slow.open(WEEK);
  await step(page, 'flower').dblclick();
  await expect(step(page, 'flower')).toHaveAttribute('aria-busy', 'true');
  await slow.finish();
  await expect(part(page, 'cell')).toHaveCount(4);
});

test('a link that would look different waits for the player', async ({ page, slow }) => {
  await slow.open({ ...activityOf(['rain']), settings: { textSize: 'largest' } });
  await expect(page.getByText('has not started')).toBeVisible();
  await expect(page.locator('[data-game]')).toHaveCount(0);
});

test('a page that is cut off says so, and keeps her guesses when it is tried again', async ({
  page,
  slow,
}) => {
  await slow.open(RAIN);
  await key(page, 'r').click();
  slow.drop();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('has not started')).toBeHidden();
  await key(page, 'a').click();
  await expect(part(page, 'cell')).toHaveText(['r', 'a', '', '']);

  slow.drop();
  await page.context().setOffline(true);
  await Promise.all([page.waitForEvent('framenavigated'), page.context().setOffline(false)]);
  await slow.finish();
  await expect(part(page, 'cell')).toHaveText(['r', 'a', '', '']);
});

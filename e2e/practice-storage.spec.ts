import { expect, test, type Page } from '@playwright/test';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { button, downloaded, keepGarden, openFile, part, playWord, readTable } from './practice-play';

test.use({ reducedMotion: 'reduce' });

const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);

test("two tabs' work survives, and erasing in one is not undone by the other", async ({ page, context }) => {
  await page.goto('./#/practice');
  await keepGarden(page, 'Fox');
  const other = await context.newPage();
  await other.goto('./#/practice');
  await part(other, 'cover').waitFor();
  const first = await playWord(page);
  await playWord(other);
  const second = await playWord(other);
  await expect
    .poll(() => readTable(page, 'Fox'))
    .toEqual({
      [first]: expect.arrayContaining(['2']),
      [second]: expect.arrayContaining(['1']),
    });

  await button(page, 'Erase this child').click();
  await button(page, 'Yes, erase').click();
  await expect(part(other, 'keep-garden')).toBeVisible();
  await playWord(other);
  // What the guest has just earned is hers, and nothing of Fox's has come back.
  await expect.poll(async () => Object.keys(await stored(page))).toEqual(['learn-em:garden:guest']);
});

test('progress prints, leaves as safe CSV, and moves to another device', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('./#/practice');
  await keepGarden(page, 'Fox');
  const word = await playWord(page, () => '=1+1');
  const table = await readTable(page, 'Fox');
  expect(String(await downloaded(page, 'Download CSV'))).toContain(`Fox,${word},1,Missed,'=1+1,`);
  const file = await downloaded(page, 'Save to a file');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('table')).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);

  const device = await browser.newContext({
    baseURL,
    viewport: { width: 320, height: 568 },
    serviceWorkers: 'block',
  });
  const home = await device.newPage();
  await home.goto('./#/progress');
  await openFile(home, file.subarray(0, -9));
  await expect(home.getByRole('alert')).toContainText('cut short');
  // The second time, the child is recognised and nothing is counted twice.
  for (const into of ['a new child', 'Fox']) {
    await openFile(home, file);
    await expect(home.locator('option:checked')).toHaveText(into);
    await expectNoAxeViolations(home);
    await expectNoSidewaysScroll(home);
    await button(home, 'Add the progress').click();
    await expect(home.getByText('The progress was added.')).toBeFocused();
    expect(await readTable(home, 'Fox')).toEqual(table);
  }
  await button(home, 'Erase all progress').click();
  await button(home, 'Yes, erase').click();
  await expect(home.getByText('Nobody has a garden here yet.')).toBeVisible();
  expect(await stored(home)).toEqual({});
  await device.close();
});

test('with storage blocked it plays, and says that progress is not kept', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto('./#/practice');
  await playWord(page);
  await expect(page.getByRole('alert')).toHaveText('Progress is not being kept.');
  await page.goto('./#/garden');
  await expect(part(page, 'plant')).toHaveCount(1);
});

test("a newer version's progress is not overwritten", async ({ page }) => {
  await page.goto('./#/practice');
  await keepGarden(page, 'Fox');
  const key = `learn-em:progress:${JSON.parse((await stored(page))['learn-em:learners']!).current}`;
  await page.evaluate((key) => localStorage.setItem(key, '{"version":2}'), key);
  await playWord(page);
  await expect(page.getByRole('alert')).toHaveText('Progress is not being kept.');
  expect((await stored(page))[key]).toBe('{"version":2}');
});

test('30 children with 1,000 words each fit in browser storage', async ({ page }) => {
  // Each line is a seven-letter word's after nine days of practice, four with a miss. The Greek letter stops a
  // browser from storing the text at one byte a character.
  const wordOf = (index: number): string => `λ${(36 ** 5 + index).toString(36)}`;
  const words = Array.from(
    { length: 1000 },
    (_, index) => `en|${wordOf(index)}|vu1F5o_qpww0BqBAbPZJXEVDTDOBKDG|abcdefg|bcdefgh|cdefghi|JEAAwC`,
  );
  const learners = Array.from({ length: 30 }, (_, index) => ({
    id: `${index}`,
    name: `Child ${index}`,
    picture: '',
    progress: { version: 1, words },
  }));
  await page.goto('./#/progress');
  await openFile(page, Buffer.from(JSON.stringify({ format: 'learn-em-progress', version: 1, learners })));
  await button(page, 'Add the progress').click();
  await expect(page.getByText('The progress was added.')).toBeVisible({ timeout: 60_000 });
  await page.reload();
  await button(page, 'Child 29').click();
  await expect(page.locator('caption')).toContainText('Child 29: 1000 words');
  expect(
    Object.entries(await stored(page))
      .flat()
      .join('').length * 2,
  ).toBeLessThan(5_000_000);
});

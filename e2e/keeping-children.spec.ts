import { readFile } from 'node:fs/promises';
import { expect, test, type Page } from '@playwright/test';
import { expectNoAxeViolations } from './access';
import { activityOf, guess, key, lose, part, playRain, RAIN, win } from './embed-play';
import { button, keepGarden, playWord, readTable, switchTo } from './practice-play';
import { playSiteFlower, savedRound, siteLink, spell, stored } from './site-play';

test.use({ reducedMotion: 'reduce' });

async function handToGuest(page: Page) {
  await part(page, 'not-you').click();
  await part(page, 'guest').click();
  await expect(part(page, 'keep-garden')).toBeVisible();
}

for (const erase of ['Erase all progress', 'Erase this child']) {
  test(`${erase} leaves nothing of her rounds, runs or choices`, async ({ page }) => {
    await page.goto('./');
    await keepGarden(page, 'Fox');
    await button(page, 'Easy').click();
    await guess(page, 'q');
    await button(page, 'Hard').click();
    await page.goto(await siteLink({ ...RAIN, game: 'practice' }));
    await part(page, 'cover').click();
    await spell(page, 'rane');
    await expect.poll(async () => JSON.stringify(await stored(page))).toContain('rane');

    await page.goto('./#/progress');
    for (const name of [erase, 'Yes, erase']) await button(page, name).click();
    await expect(page.getByText('was erased')).toBeVisible();
    expect(await stored(page)).toEqual({});
  });
}

test("a guest's places and words go with her when she keeps her garden in another link", async ({ page }) => {
  const [linkA, linkB] = [await siteLink(RAIN), await siteLink(activityOf(['sun', 'pond']))];
  await page.goto('./');
  await playSiteFlower(page);
  await page.locator('button[data-letter]').first().click();
  await expect.poll(async () => (await savedRound(page)).moves.length).toBe(1);
  const round = await savedRound(page);
  await page.goto(linkA);
  await lose(page);
  await guess(page, 't');
  await page.goto('about:blank');
  await page.goto(linkB);
  await win(page, 'sun');

  await part(page, 'keep-garden').click();
  await page.getByLabel('Nickname').fill('Fox');
  await part(page, 'add-learner').click();
  await expect(part(page, 'learner')).toHaveText('Fox');
  await page.reload();
  await expect(part(page, 'progress')).toContainText('Word 2 of 2');
  await page.goto('./');
  expect(await savedRound(page)).toEqual(round);
  await page.goto(linkA);
  await expect(part(page, 'progress')).toContainText('Word 2 of 3');
  await expect(key(page, 't')).toHaveAttribute('data-state', 'correct');
  expect(Object.keys(await stored(page)).join()).not.toContain('guest');
  expect(Object.keys(await readTable(page, 'Fox')).sort()).toEqual(['rain', 'sun']);
});

test('a guest who keeps her garden under her own name adds her words to it', async ({ page }) => {
  await page.goto('./#/practice');
  await keepGarden(page, 'Fox');
  await handToGuest(page);
  const word = await playWord(page);
  await part(page, 'keep-garden').click();
  await button(page, 'Fox').click();
  await expect(part(page, 'learner')).toHaveText('Fox');
  expect(Object.keys(await readTable(page, 'Fox'))).toEqual([word]);
});

test('a child who takes over by "Not you?" is asked whether she was the guest', async ({ page }) => {
  await page.goto(await siteLink(RAIN));
  await win(page, 'rain');
  await keepGarden(page, 'Fox');
  await expect(page.getByRole('alert')).toHaveText('A guest played 1 word. Was that you?');
  await expectNoAxeViolations(page);
  await button(page, 'Yes, that was me').click();
  await expect(part(page, 'progress')).toContainText('Word 2 of 3');
  expect(Object.keys(await readTable(page, 'Fox'))).toEqual(['rain']);
});

test("the question outlasts a reload, and counts a guest's result from before Play again", async ({
  page,
}) => {
  await page.goto(await siteLink(RAIN));
  await playRain(page);
  await part(page, 'restart').click();
  await page.reload();
  await keepGarden(page, 'Fox');
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText('A guest played 3 words. Was that you?');
  await button(page, 'Yes, that was me').click();
  await part(page, 'last-result').click();
  await expect(part(page, 'outcome')).toContainText('2 of 3');
});

test('Keep my garden asks before it takes what a guest did days ago', async ({ page }) => {
  await page.goto(await siteLink(RAIN));
  await playRain(page);
  await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
  await page.goto('./#/practice');
  const word = await playWord(page);
  await part(page, 'keep-garden').click();
  await page.getByLabel('Nickname').fill('Owl');
  await part(page, 'add-learner').click();
  await expect(page.getByRole('alert')).toHaveText('A guest played 3 words. Was that you?');
  await button(page, 'No, erase it').click();
  expect(Object.keys(await readTable(page, 'Owl'))).toEqual([word]);
  expect(Object.keys(await stored(page)).join()).not.toContain('runs');
});

test("a guest's open tab does not bring back what was erased", async ({ page, context }) => {
  await page.goto(await siteLink(RAIN));
  await win(page, 'rain');
  const adult = await context.newPage();
  await adult.goto('./#/progress');
  for (const name of ['Erase all progress', 'Yes, erase']) await button(adult, name).click();
  await expect(part(page, 'progress')).toContainText('Word 1 of 3');
  expect(await stored(page)).toEqual({});
});

test("each child has her own level, and starts from the device's old one", async ({ page }) => {
  const expectLevel = (name: string) => expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  await page.addInitScript(
    () => (localStorage['learn-em:choice'] ??= '{"version":1,"pack":"dictionary","level":"medium"}'),
  );
  await page.goto('./');
  await keepGarden(page, 'Fox');
  await expectLevel('Medium');
  await button(page, 'Hard').click();
  await keepGarden(page, 'Owl');
  await expectLevel('Medium');
  await switchTo(page, 'Fox');
  await expectLevel('Hard');
  await page.reload();
  await expectLevel('Hard');
});

test.describe('the Progress page', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('./#/practice');
    await keepGarden(page, 'Fox');
  });

  test('says that words are not saved when storage is full, and can save them to a file', async ({
    page,
  }) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    const word = await playWord(page);
    expect(Object.keys(await readTable(page, 'Fox'))).toEqual([word]);
    await expect(page.getByRole('alert')).toContainText('are not saved');
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()]);
    expect(await readFile(await file.path(), 'utf8')).toContain(word);
  });

  test("says that a child's progress is damaged, and offers no empty file", async ({ page }) => {
    const { current } = JSON.parse((await stored(page))['learn-em:learners']!);
    await page.evaluate((id) => (localStorage[`learn-em:progress:${id}`] = '{"version":1,"wor'), current);
    await page.goto('./#/progress');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('damaged');
    await expect(page.getByRole('button', { name: /file|CSV/ }).and(page.locator('button'))).toHaveCount(0);
  });

  test('says that the list of children is damaged, and not that there are none', async ({ page }) => {
    await page.evaluate(() => (localStorage['learn-em:learners'] = '{"version":1,"cur'));
    await page.goto('./#/progress');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('damaged');
    await expect(page.getByText('Nobody has a garden')).toHaveCount(0);
  });
});

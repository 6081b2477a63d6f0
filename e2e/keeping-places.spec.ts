import { expect, test, type Page } from '@playwright/test';
import { expectNoAxeViolations } from './access';
import { activityOf, guess, key, lose, part, playRain, RAIN, win } from './embed-play';
import { button, keepGarden } from './practice-play';
import { guessAndCover, playSiteFlower, savedRound, siteLink, spell, startOnEasy } from './site-play';

test.use({ reducedMotion: 'reduce' });

const FIVE = activityOf(['rain', 'train', 'paint', 'snail', 'tail']);
const HOUR = 3_600_000;

const expectWord = (page: Page, place: string) =>
  expect(part(page, 'progress')).toContainText(`Word ${place}`);

test('a move in a second tab of a link costs the first nothing, and it catches up at the next word', async ({
  page,
  context,
}) => {
  await page.goto(await siteLink(FIVE));
  const other = await context.newPage();
  await other.goto(await siteLink(FIVE));
  await expectWord(other, '1 of 5');
  for (const word of ['rain', 'train', 'paint']) await win(page, word);
  await guess(page, 's');

  await guess(other, 'z');
  await page.reload();
  await expectWord(page, '4 of 5');
  await expect(key(page, 's')).toHaveAttribute('data-state', 'correct');

  await win(other, 'rain');
  await expectWord(other, '4 of 5');
  await expect(key(other, 's')).toHaveAttribute('data-state', 'correct');
});

test("a move in a second tab of the site's flower costs the first nothing", async ({ page, context }) => {
  await page.goto('./');
  const first = await savedRound(page);
  const other = await context.newPage();
  await other.goto('./');
  await part(other, 'word').waitFor();
  for (let count = 0; count < 3; count++) await playSiteFlower(page);
  await expect.poll(async () => (await savedRound(page)).played.length).toBe(4);
  const fourth = await savedRound(page);

  await guessAndCover(other, first.word);
  await page.reload();
  expect(await savedRound(page)).toEqual(fourth);

  await spell(other, first.word);
  await part(other, 'next').click();
  await guessAndCover(other, fourth.word);
  await expect(part(other, 'answer')).toBeVisible();
});

test('a reload keeps a retry and its stars', async ({ page }) => {
  await page.goto(await siteLink(RAIN));
  for (let count = 0; count < 3; count++) await lose(page);
  await part(page, 'retry').click();
  for (const word of ['rain', 'train']) await win(page, word);
  await page.reload();
  await expectWord(page, '3 of 3');
  await lose(page);
  await page.reload();
  await expect(part(page, 'result')).toHaveText([/★ rain/, /★ train/, /↻ paint/]);
});

const SPELLING: Record<string, (page: Page) => Promise<string>> = {
  async "a link's flower"(page) {
    await page.goto(await siteLink({ ...RAIN, options: { spellAtEnd: true } }));
    await part(page, 'guesses-left').waitFor();
    await guessAndCover(page, 'rain');
    return 'rain';
  },
  async "the site's flower"(page) {
    await page.goto('./');
    const { word } = await savedRound(page);
    await guessAndCover(page, word);
    return word;
  },
  async "a link's practice"(page) {
    await page.goto(await siteLink({ ...RAIN, game: 'practice' }));
    await part(page, 'cover').click();
    return 'rain';
  },
};

for (const [name, cover] of Object.entries(SPELLING)) {
  test(`in ${name}, a reload neither shows the covered word nor skips its correction`, async ({ page }) => {
    const word = await cover(page);
    await page.reload();
    await expect(part(page, 'answer')).toHaveValue('');
    await expect(part(page, 'word')).toHaveCount(0);

    await spell(page, 'zz');
    const marks = await part(page, 'marks').textContent();
    await page.reload();
    await expect(part(page, 'marks')).toHaveText(marks!);
    await expect(part(page, 'next')).toHaveCount(0);

    await spell(page, word);
    await page.reload();
    await expect(part(page, 'feedback').first()).toContainText('That’s it');
    await expect(page.locator('[data-game]')).toHaveAttribute('data-status', 'lost');
    await expect(part(page, 'next')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(part(page, 'word')).toBeVisible();
  });
}

test('a reload keeps the round of the Animal Edition', async ({ page }) => {
  await page.goto('./#/animals');
  for (const name of ['play', 'easy']) await button(page, name).click();
  await expect(page.getByLabel('Your letter')).toBeFocused();
  await page.keyboard.type('q\ne\n');
  await expect(part(page, 'guesses-left')).not.toContainText('0 of 9');
  const shown = () => Promise.all(['word', 'guesses-left'].map((name) => part(page, name).textContent()));
  const before = await shown();
  await page.reload();
  expect(await shown()).toEqual(before);
});

test("a named child's finished homework is there to hand in for 60 days", async ({ page }) => {
  await page.goto(await siteLink(RAIN));
  await keepGarden(page, 'Fox');
  await playRain(page);
  for (const hours of [9, 59 * 24]) {
    await page.clock.setFixedTime(Date.now() + hours * HOUR);
    await page.reload();
    await expect(part(page, 'outcome')).toContainText('2 of 3');
    await expect(part(page, 'resume')).toHaveCount(0);
  }
});

test('a guest who comes back nine hours later is asked to carry on or start again', async ({ page }) => {
  await page.goto(await siteLink(RAIN));
  await playRain(page);
  await page.clock.setFixedTime(Date.now() + 9 * HOUR);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Carry on or start again?');
  await expect(button(page, 'Carry on')).toBeFocused();
  await expectNoAxeViolations(page);
  await button(page, 'Carry on').click();
  await expect(part(page, 'outcome')).toContainText('2 of 3');
  await expect(part(page, 'outcome')).toBeFocused();

  await page.reload();
  await button(page, 'Start again').click();
  await expectWord(page, '1 of 3');
  await expect(part(page, 'last-result')).toHaveCount(0);
});

test('pressing the level that is lit changes nothing, and gives the keys back to the game', async ({
  page,
}) => {
  await startOnEasy(page);
  await page.goto('./#/words');
  await page.getByRole('button', { name: /Animals/ }).click();
  await playSiteFlower(page);
  await guess(page, 'q');
  await expect.poll(async () => (await savedRound(page)).moves.length).toBe(1);
  const before = await savedRound(page);
  await button(page, 'Easy').click();
  await expect(page.locator('[data-game]')).toBeFocused();
  await expect(key(page, 'q')).not.toHaveAttribute('data-state', 'unused');
  expect(await savedRound(page)).toEqual(before);
});

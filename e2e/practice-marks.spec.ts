import { expect, test, type Page } from '@playwright/test';
import type { Activity } from '../packages/core/src/activity/activity';
import { encodeActivity } from '../packages/core/src/activity/encode';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { activityOf, lose, win } from './embed-play';
import { button, downloaded, keepGarden, openFile, part, playWord, readTable, write } from './practice-play';

test.use({ reducedMotion: 'reduce', timezoneId: 'UTC' });

const morning = (day: number): number => Date.parse('2026-03-02T09:00:00Z') + day * 86_400_000;

test.beforeEach(({ page }) => page.clock.install({ time: morning(0) }));

const openLink = async (page: Page, activity: Activity) =>
  page.goto(`./embed/play.html#${await encodeActivity(activity)}`);

async function practiseGarden(page: Page, day: number): Promise<void> {
  await page.clock.setSystemTime(morning(day));
  await page.goto('./#/garden');
  await page.reload();
  await page.getByRole('link', { name: 'Practise' }).click();
}

const INK = { word: 'ink', sentence: 'My pen ran out of ink.' };
const QUOKKA = { word: 'quokka', sentence: 'The quokka smiled at us.' };
const ZORB = { word: 'zorb', clue: 'A big ball to roll in', emoji: '🔵' };
const linkOf = (game: Activity['game'], words: Activity['list']['words'], language = 'en-GB'): Activity => ({
  game,
  list: { language, words },
});

test('a word missed first on five days is the smallest plant, and stands out', async ({ page }) => {
  await openLink(page, linkOf('practice', [INK, QUOKKA]));
  await keepGarden(page, 'Fox');
  await playWord(page, () => 'inc');
  await playWord(page);
  for (let day = 1; day < 5; day++) {
    await practiseGarden(page, day);
    if (day === 1) await part(page, 'cover').click();
    await write(page, 'inc', 'ink');
    if (day === 1 || day === 4) await write(page, 'quokka');
    await expect(part(page, 'plant')).toHaveAttribute('data-growth', '0');
    await write(page, 'ink');
  }
  await page.goto('./#/garden');
  await expect(page.locator('li', { hasText: 'ink' }).getByRole('img')).toHaveAccessibleName('A seed');
  await expect(page.locator('li', { hasText: 'quokka' }).getByRole('img')).toHaveAccessibleName('A bud');

  await readTable(page, 'Fox');
  const cells = page.locator('tbody tr:first-child[data-trouble] > *');
  await expect(cells).toHaveText(['ink', '9', '5', 'Missed, then put right', 'inc', /2026/]);
  await expect(page.locator('[data-trouble]')).toHaveCount(1);
  expect(String(await downloaded(page, 'Download CSV'))).toMatch(/Fox,ink,9,.*,en,5,0/);
  await page.setViewportSize({ width: 320, height: 568 });
  await expectNoAxeViolations(page);
  await expectNoSidewaysScroll(page);
});

test('the adult sees that Show me was pressed, on a new word and on a known one', async ({ page }) => {
  await openLink(page, linkOf('practice', [QUOKKA, INK]));
  await keepGarden(page, 'Fox');
  await playWord(page);
  await part(page, 'cover').click();
  await part(page, 'hint').click();
  await write(page, 'ink');
  await practiseGarden(page, 0);
  await playWord(page);
  expect((await readTable(page, 'Fox')).ink).toEqual(['2 (1 with help)', 'Needed help', '', '2026-03-03']);

  await practiseGarden(page, 1);
  await write(page, 'ink');
  expect(await playWord(page)).toBe('quokka');
  await expect(page.getByRole('img', { name: 'A sprout' })).toHaveCount(2);
  expect(await readTable(page, 'Fox')).toEqual({
    ink: ['3 (1 with help)', 'Spelled right', '', '2026-03-04'],
    quokka: ['2 (1 with help)', 'Needed help', '', '2026-03-04'],
  });
});

test("the garden practises a link's missed words with their sentences, here and on another device", async ({
  page,
}) => {
  async function expectMissedWords(): Promise<void> {
    await practiseGarden(page, 0);
    await expect(part(page, 'clue')).toContainText(QUOKKA.sentence);
    await playWord(page);
    await expect(part(page, 'clue')).toContainText('The wet ink smudged.');
    await playWord(page);
  }
  const thrill = { word: 'thrill', sentence: 'What a thrill!' };
  await openLink(
    page,
    linkOf('flower', [thrill, QUOKKA, { word: 'smudged', sentence: 'The wet ink smudged.' }]),
  );
  await win(page, 'thrill');
  await win(page, 'zxjvwy');
  // She takes a name only now, and the guest's sentences go with her.
  await part(page, 'keep-garden').click();
  await page.getByLabel('Nickname').fill('Fox');
  await part(page, 'add-learner').click();
  await expect(part(page, 'learner')).toHaveText('Fox');
  await lose(page);
  await readTable(page, 'Fox');
  const file = await downloaded(page, 'Save to a file');
  await expectMissedWords();

  await page.evaluate(() => localStorage.clear());
  await page.goto('./#/progress');
  await page.reload();
  await openFile(page, file);
  await button(page, 'Add the progress').click();
  await expect(page.getByText('The progress was added.')).toBeVisible();
  await expectMissedWords();
});

test('the garden practises words of another level and another language', async ({ page }) => {
  await page.goto('./#/practice');
  await keepGarden(page, 'Fox');
  const easy = (await part(page, 'word').textContent())!;
  await button(page, 'Hard').click();
  await expect(part(page, 'word')).not.toHaveText(easy);
  const sentence = (await part(page, 'clue').textContent())!;
  const hard = await playWord(page, () => 'zz');
  await button(page, 'Easy').click();
  await page.clock.setSystemTime(morning(1));
  await openLink(page, linkOf('practice', [ZORB], 'es'));
  await playWord(page, () => 'sorb');

  await practiseGarden(page, 1);
  await expect(part(page, 'clue')).toContainText(ZORB.clue);
  await expect(part(page, 'clue')).toContainText(ZORB.emoji);
  await expect(button(page, 'Spanish')).toHaveAttribute('aria-pressed', 'true');
  await expectNoAxeViolations(page);
  await button(page, 'English').click();
  await expect(part(page, 'word')).toHaveText(hard);
  await expect(part(page, 'clue')).toHaveText(sentence);
});

test('words missed in a second sitting come first the next day', async ({ page }) => {
  await page.goto('./#/practice');
  await keepGarden(page, 'Fox');
  for (let count = 0; count < 10; count++) await playWord(page);
  await part(page, 'start').click();
  const missed = [await playWord(page, () => 'zz'), await playWord(page, () => 'zz')];
  for (let count = 0; count < 2; count++) await playWord(page);
  for (const word of missed) await write(page, word);

  await page.clock.setSystemTime(morning(1));
  await page.reload();
  expect([await playWord(page), await playWord(page)]).toEqual(missed);
});

for (const delay of [0, 200]) {
  test(`a link dictates its first known word, when voices come after ${delay} ms`, async ({ page }) => {
    await page.addInitScript((delay) => {
      const spoken: string[] = [];
      const voice = { name: 'Kate', lang: 'en-GB', localService: true };
      let voices = delay ? [] : [voice];
      const synthesis = Object.assign(new EventTarget(), {
        getVoices() {
          if (voices.length === 0) setTimeout(list, delay);
          return voices;
        },
        cancel() {},
        speak: ({ text }: { text: string }) => spoken.push(text),
      });
      function list(): void {
        voices = [voice];
        synthesis.dispatchEvent(new Event('voiceschanged'));
      }
      Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
      Object.assign(window, {
        spoken,
        SpeechSynthesisUtterance: function (text: string) {
          return { text };
        },
      });
    }, delay);
    await openLink(page, activityOf(['rain', 'train'], { game: 'practice' }));
    await keepGarden(page, 'Fox');
    for (let count = 0; count < 2; count++) await playWord(page);

    await page.clock.setSystemTime(morning(1));
    await page.reload();
    await part(page, 'restart').click();
    for (const word of ['rain', 'train']) {
      await expect.poll(() => page.evaluate('spoken.at(-1)')).toBe(word);
      await expect(part(page, 'word')).toHaveCount(0);
      await write(page, word);
    }
  });
}

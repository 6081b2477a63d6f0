import { expect, test, type Page } from '@playwright/test';
import { blankWord } from '../packages/core/src/index';
import { dictionary } from '../packages/core/src/packs/index';
import { keepGarden, part, playWord, readTable, switchTo, write } from './practice-play';

// Nine in the morning here is still the day before in UTC, and summer time ends on 5 April.
test.use({ timezoneId: 'Pacific/Auckland', reducedMotion: 'reduce' });

const morning = (day: number): number => Date.parse('2026-03-23T09:00:00+13:00') + day * 86_400_000;

async function openDay(page: Page, day: number): Promise<void> {
  await page.clock.setSystemTime(morning(day));
  await page.goto('./#/garden');
  await page.reload();
}

/** Writes whichever of some built-in words is being cued, without looking at it. */
async function recallWord(page: Page, words: string[], misspell = (word: string) => word): Promise<string> {
  const label = await part(page, 'answer').getAttribute('aria-label');
  const { word } = dictionary.words.find(
    ({ word, sentence }) => words.includes(word) && label?.endsWith(blankWord(sentence!, word, 'blank')),
  )!;
  await write(page, misspell(word), word);
  return word;
}

/** Plays the words that the garden marks as due, which a sitting asks for first, and gives them. */
async function waterGarden(page: Page, misspell?: (word: string) => string): Promise<string[]> {
  await page.goto('./#/garden');
  await part(page, 'plant').first().waitFor();
  const due = await page.locator('li:has([data-part=due]) bdi').allTextContents();
  if (due.length === 0) return [];
  await page.getByRole('link', { name: 'Practise' }).click();
  const asked: string[] = [];
  while (asked.length < due.length) asked.push(await recallWord(page, due, misspell));
  expect([...asked].sort()).toEqual(due.sort());
  return asked;
}

test('two children share a device for three weeks', async ({ page }) => {
  await page.clock.install({ time: morning(0) });
  await page.goto('./#/practice');
  await keepGarden(page, 'Fox');
  const [first, second] = [await playWord(page), await playWord(page)];
  await keepGarden(page, 'Owl');
  // A clean start: the second child meets the same first word, as new.
  await expect(part(page, 'cover')).toBeVisible();
  expect(await playWord(page)).toBe(first);

  const days: Record<string, number[]> = { Fox: [], Owl: [] };
  for (let day = 1; day <= 21; day++) {
    await openDay(page, day);
    // Whoever played last is still there in the morning, so they go first.
    const order = day % 2 ? ['Owl', 'Fox'] : ['Fox', 'Owl'];
    for (const name of order) {
      if (name === order[1]) {
        // Practice would ask the next child a word at once, and her garden would then hide it.
        await page.goto('./#/garden');
        await switchTo(page, name);
      }
      await expect(part(page, 'learner')).toHaveText(name);
      const slips = name === 'Owl' && day === 4;
      const asked = await waterGarden(page, slips ? (word) => `${word}zz` : undefined);
      if (asked.length > 0) days[name]!.push(day);
    }
  }
  expect(days).toEqual({ Fox: [1, 4, 11], Owl: [1, 4, 5, 6, 9, 16] });

  await expect(page.getByRole('img', { name: 'A flower', exact: true })).toHaveCount(2);
  const steady = ['4', 'Spelled right', '', '2026-04-17'];
  expect(await readTable(page, 'Fox')).toEqual({ [first]: steady, [second]: steady });
  expect(await readTable(page, 'Owl')).toEqual({
    [first]: ['7', 'Spelled right', `${first}zz`, '2026-04-22'],
  });
});

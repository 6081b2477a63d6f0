import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';

export const part = (page: Page, name: string): Locator => page.locator(`[data-part=${name}]`);

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });

export async function keepGarden(page: Page, name: string): Promise<void> {
  await part(page, 'not-you').click();
  await page.getByLabel('Nickname').fill(name);
  await part(page, 'add-learner').click();
  await expect(part(page, 'learner')).toHaveText(name);
}

export async function switchTo(page: Page, name: string): Promise<void> {
  await part(page, 'not-you').click();
  await button(page, name).click();
  await expect(part(page, 'learner')).toHaveText(name);
}

/** Plays the word being asked, looking first if it is only cued. `misspell` gives the first attempt. */
export async function playWord(page: Page, misspell = (word: string) => word): Promise<string> {
  await part(page, 'cover').or(part(page, 'hint')).waitFor();
  if (await part(page, 'hint').isVisible()) await part(page, 'hint').click();
  const word = (await part(page, 'word').textContent())!;
  await part(page, 'cover').click();
  for (const text of new Set([misspell(word), word])) {
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  }
  await part(page, 'next').click();
  return word;
}

/** Writes a word that is being asked for, and moves on. */
export async function write(page: Page, ...attempts: string[]): Promise<void> {
  for (const text of new Set(attempts)) {
    await part(page, 'answer').fill(text);
    await page.keyboard.press('Enter');
  }
  await part(page, 'next').click();
}

export async function downloaded(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path());
}

export async function openFile(page: Page, buffer: Buffer): Promise<void> {
  await page
    .getByLabel('Open a progress file')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
}

/** A child's table on the adult's page, by word: tries, last result, misspellings and next due day. */
export async function readTable(page: Page, name: string): Promise<Record<string, string[]>> {
  await page.goto('./#/progress');
  await button(page, name).click();
  await expect(page.locator('caption')).toContainText(name);
  return page.locator('tbody tr').evaluateAll((rows) =>
    Object.fromEntries(
      rows.map((row) => {
        const [word, tries, , ...cells] = [...row.children].map(
          (cell) => cell.querySelector('time')?.dateTime ?? cell.textContent,
        );
        return [word, [tries, ...cells]];
      }),
    ),
  );
}

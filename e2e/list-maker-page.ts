import { expect, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { decodeActivity } from '../packages/core/src/activity/decode';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const pasteBox = (page: Page) => page.getByLabel('Paste or type');
export const cell = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

/** Opens the list maker, and pastes into it as a person would: all at once, over what is there. */
export async function openWith(page: Page, text: string) {
  await page.goto('./#/teachers');
  await pasteBox(page).fill(text);
}

export async function expectWords(page: Page, words: string[]) {
  const fields = page.getByRole('textbox', { name: /^Word \d+$/ });
  await expect
    .poll(() => fields.evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value)))
    .toEqual(words);
}

export async function chooseSingleGame(page: Page) {
  const choice = page.getByRole('radio', { name: 'A single game' });
  if (!(await choice.isChecked())) await choice.press('Space');
}

/** The link to the list as a single game. */
export async function linkOf(page: Page) {
  await chooseSingleGame(page);
  await expect(button(page, 'Copy link')).toBeEnabled();
  return cell(page, 'The link').inputValue();
}

/** What the link carries. */
export async function activityIn(page: Page) {
  const decoded = await decodeActivity(await linkOf(page));
  if (!decoded.ok) throw new Error(decoded.error.message);
  return decoded.activity;
}

export async function showMyLists(page: Page) {
  const toggle = button(page, 'My lists');
  if ((await toggle.getAttribute('aria-expanded')) === 'false') await toggle.press('Enter');
}

/** The names under My lists, in the order of the alphabet. */
export async function expectLists(page: Page, names: string[]) {
  await showMyLists(page);
  const entries = page.getByRole('list', { name: 'My lists' }).locator('li > :first-child');
  await expect.poll(async () => (await entries.allTextContents()).sort()).toEqual(names);
}

export async function chooseFile(
  page: Page,
  name: string,
  content: string | Uint8Array,
  by = 'Choose a file',
) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, by).click();
  await (
    await chooser
  ).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

/** Clicks a button, and gives the path of the file that it downloads. */
export async function downloadBy(page: Page, name: string, folder: string) {
  const event = page.waitForEvent('download');
  await button(page, name).click();
  const download = await event;
  const path = `${folder}/${download.suggestedFilename()}`;
  await download.saveAs(path);
  return path;
}

/** The text of each page, as the browser prints it. */
export async function printedPages(
  page: Page,
  path: string,
  options: { format: string; landscape?: boolean },
) {
  await page.pdf({ ...options, path });
  return execFileSync('pdftotext', [path, '-'], { encoding: 'utf8' }).split('\f').slice(0, -1);
}

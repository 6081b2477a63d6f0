import { expect, type Page } from '@playwright/test';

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

export async function linkOf(page: Page) {
  await expect(button(page, 'Copy link')).toBeEnabled();
  return cell(page, 'The link').inputValue();
}

export async function chooseFile(page: Page, name: string, content: string | Uint8Array) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose a file').click();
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

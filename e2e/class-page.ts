import { expect, type Page } from '@playwright/test';

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();
export const classStatus = (page: Page) => page.locator('[data-part="class-status"]');
export const scanned = (page: Page) => page.locator('[data-part="scanned"]');

export async function openClassWith(page: Page, register: string) {
  await page.goto('./#/class');
  await page.getByLabel('Your register').fill(register);
  await press(page, /^Save \d+ names?$/);
  await expect(classStatus(page)).toContainText('to the register');
}

export async function pasteCodes(page: Page, text: string) {
  const box = page.getByLabel('Links, codes, or any text');
  if (!(await box.isVisible())) await press(page, 'Paste or open a file');
  await box.fill(text);
  await press(page, 'Add these');
}

export async function chooseFile(page: Page, name: string, text: string) {
  if (!(await page.getByLabel('Links, codes, or any text').isVisible()))
    await press(page, 'Paste or open a file');
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Choose a file');
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** Opens a hand-in's link, and agrees to add it. */
export async function addByLink(page: Page, link: string) {
  await page.goto(link);
  await press(page, 'I am the teacher: add it to my class');
  await expect(page.getByRole('status')).toContainText('You can close this tab');
}

/** All that the Class page has stored, as text. */
export function storedClasses(page: Page): Promise<string> {
  return page.evaluate(
    () =>
      new Promise<string>((resolve) => {
        const opening = indexedDB.open('learn-em-classes');
        opening.onsuccess = () => {
          const all = opening.result.transaction('classes').objectStore('classes').getAll();
          all.onsuccess = () => resolve(JSON.stringify(all.result));
          opening.result.close();
        };
      }),
  );
}

import { expect, test, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expectNoAxeViolations, expectNoSidewaysScroll } from './access';
import { guess, part } from './embed-play';
import {
  button,
  cell,
  chooseSingleGame,
  downloadBy,
  expectWords,
  linkOf,
  openWith,
  pasteBox,
} from './list-maker-page';

test.use({ reducedMotion: 'reduce' });

const EMAIL = "Dear parents,\n\nThis week's words are rain, café and ice cream.\n\nKind regards,\nMs Hill";
const WORDS = ['rain', 'café', 'ice cream'];

async function playToTheEnd(pupil: Page) {
  for (const word of WORDS) {
    await guess(pupil, word.replace('é', 'e'));
    await part(pupil, 'next').click();
    await part(pupil, 'answer').fill(word);
    await part(pupil, 'check').click();
    await part(pupil, 'next').click();
  }
  await expect(part(pupil, 'outcome')).toContainText('3 of 3');
}

test("two clicks take a pasted email to a pupil's finished game", async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#/teachers');
  await page.evaluate((text) => navigator.clipboard.writeText(text), EMAIL);
  await pasteBox(page).press('ControlOrMeta+V');
  await chooseSingleGame(page);
  await button(page, 'Give it to your class').click();
  await expect(button(page, 'Copy link')).toBeInViewport();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`${baseURL}embed/play.html#`);
  expect(requests.filter((url) => !url.startsWith(baseURL!) || /\/packages-/.test(url))).toEqual([]);

  const cleanProfile = await browser.newContext();
  const pupil = await cleanProfile.newPage();
  await pupil.goto(link);
  await playToTheEnd(pupil);
  await cleanProfile.close();
});

test('the QR code fills the screen and reads back as the link', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await openWith(page, 'because, friend, people, school, water, night, house, garden, little, thought');
  await button(page, 'Fill in sentences').click();
  await expect(cell(page, 'Sentence 1')).toHaveValue(/because/);
  const link = await linkOf(page);
  await button(page, 'Show QR code').click();
  const code = page.getByRole('img', { name: /QR code/ });
  await expect(code).toBeInViewport({ ratio: 1 });
  const { size, pixels } = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]),
      );
      const canvas = new OffscreenCanvas(image.width, image.width).getContext('2d')!;
      canvas.drawImage(image, 0, 0);
      const reds = canvas.getImageData(0, 0, image.width, image.width).data.filter((_, at) => at % 4 === 0);
      return { size: image.width, pixels: reds.join() };
    },
    (await code.screenshot()).toString('base64'),
  );
  const rgba = Uint8ClampedArray.from(pixels.split(',').flatMap((red) => [+red, +red, +red, 255]));
  expect(size).toBeGreaterThan(550);
  expect(jsQR(rgba, size, size)?.data).toBe(link);
  await expectNoAxeViolations(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Show QR code')).toBeFocused();
});

test("on localhost the files come first, until the player's address is set", async ({ page }) => {
  await openWith(page, EMAIL);
  await chooseSingleGame(page);
  const ways = page.getByRole('heading', { level: 4 });
  await expect(ways.first()).toHaveText('Offline file');
  await page.getByText('The player’s address', { exact: true }).click();
  await page.getByLabel('Where play.html').fill('school');
  await expect(page.getByRole('alert').filter({ hasText: 'whole address' })).toBeVisible();
  await page.getByLabel('Where play.html').fill('https://school.example/games/');
  await page.reload();
  await expect(ways.first()).toHaveText('Link');
  expect(await linkOf(page)).toMatch(/^https:\/\/school\.example\/games\/play\.html#v1-flower/);
  await expect(cell(page, 'The iframe code')).toHaveValue(/^<iframe src="https:\/\/school\.example/);
  await expect(cell(page, 'The script snippet')).toHaveValue(/games\/learn-em\.js/);
});

test('the offline file plays, and both SCORM zips download', async ({ page }, { outputDir }) => {
  await openWith(page, EMAIL);
  await chooseSingleGame(page);
  for (const version of ['1.2', '2004']) {
    const zip = await downloadBy(page, `Download SCORM ${version}`, outputDir);
    expect(zip).toContain(`spelling-flower-scorm-${version}.zip`);
    expect(readFileSync(zip, 'latin1')).toContain('imsmanifest.xml');
  }
  await page.goto(pathToFileURL(await downloadBy(page, 'Download offline file', outputDir)).href);
  await playToTheEnd(page);
});

test('a long link says where it will not fit, and can be shortened', async ({ page }) => {
  await page.goto('./#/teachers');
  await page.getByLabel('start from a pack').selectOption('england-years-5-6');
  await button(page, 'Use pack').click();
  await chooseSingleGame(page);
  await expect(page.getByText(/too long for Google Classroom .* and for a QR code/)).toBeVisible();
  await expect(button(page, 'Show QR code')).toBeDisabled();
  await page.getByLabel('Leave out clues').check();
  expect((await linkOf(page)).length).toBeLessThan(2024);
  await expect(button(page, 'Show QR code')).toBeEnabled();
});

test('each game and its options reach the preview and the link, which opens the list again', async ({
  page,
}) => {
  await openWith(page, 'CAT\nDOG');
  await chooseSingleGame(page);
  await expect(page.getByLabel('Do not mark capital')).toBeChecked();
  for (const [name, game] of [
    ['Practice', 'practice'],
    ['Snake', 'snake'],
    ['Frog Crossing', 'frog'],
  ]) {
    await page.getByRole('radio', { name }).check();
    await expect(page.locator(`[data-game=${game}]`)).toBeVisible();
    await expect(page.getByRole('radio', { name })).toBeFocused();
  }
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('fast');
  await page.getByText('For every child').click();
  await page.getByLabel(/^Colours/).selectOption('dark');
  await expect(page.locator('figure [data-theme=dark]').first()).toBeVisible();
  const link = await linkOf(page);

  await button(page, 'New list').click();
  await pasteBox(page).fill(link.slice(0, -9));
  await expect(page.getByRole('alert').filter({ hasText: 'cut short' })).toBeVisible();
  await pasteBox(page).fill(link);
  await expectWords(page, ['CAT', 'DOG']);
  expect(await linkOf(page)).toBe(link);
});

test('the sheets print on A4 and on Letter', async ({ page }, { outputDir }) => {
  const words =
    'because friend people school water night house garden little thought pronunciation café'.split(' ');
  await openWith(page, `Week 3\n${words.join('\n')}`);
  await button(page, 'Fill in sentences').click();
  await expect(cell(page, 'Sentence 1')).toHaveValue(/because/);

  async function pagesOn(format: string) {
    const path = `${outputDir}/sheet.pdf`;
    await page.pdf({ format, path });
    return execFileSync('pdftotext', [path, '-'], { encoding: 'utf8' }).split('\f').slice(0, -1);
  }

  for (const format of ['A4', 'Letter']) {
    await button(page, 'Show writing sheet').click();
    const writing = await pagesOn(format);
    expect(writing).toHaveLength(1);
    expect(writing[0]).not.toMatch(/Back to the list|Teachers/);
    await button(page, 'Back to the list').click();
    await button(page, 'Show missing-letters sheet').click();
    const [puzzles, answers, ...more] = await pagesOn(format);
    expect(more).toEqual([]);
    expect(puzzles).not.toMatch(/because|pronunciation|answer key/);
    for (const word of words)
      expect([writing[0], answers]).toEqual([expect.stringContaining(word), expect.stringContaining(word)]);
    await button(page, 'Back to the list').click();
  }
});

for (const width of [320, 1366]) {
  test(`every part is accessible at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 650 });
    await openWith(page, `Week 3\nrain - rain falls\n${'long'.repeat(15)}\ncrap`);
    await linkOf(page);
    await button(page, 'My lists').click();
    for (const summary of ['More options', 'The player’s address'])
      await page.getByText(summary, { exact: true }).click();
    for (const show of ['Show writing sheet', 'Show missing-letters sheet', '']) {
      if (show) await button(page, show).click();
      await expectNoAxeViolations(page);
      await expectNoSidewaysScroll(page);
      await page.keyboard.press('Escape');
    }
  });
}

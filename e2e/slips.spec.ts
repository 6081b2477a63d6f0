import { expect, test, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { button, openWith, printedPages } from './list-maker-page';
import { fillHalfTerm, lessonIn, linkOf, weeks } from './plan-page';

test.use({ locale: 'en-GB' });

const DPI = 150;

/** What the code on a page's first slip says, at the resolution of a poor scan. */
function scan(pdf: string, page: number, perPage: number) {
  const height = Math.round(((21 + 243 / Math.max(perPage, 2)) / 25.4) * DPI);
  const crop = ['-f', page, '-l', page, '-r', DPI, '-H', height].map(String);
  const image = execFileSync('pdftoppm', [...crop, '-gray', pdf], { maxBuffer: 1e8 });
  const width = Number(/^P5\s(\d+)/.exec(image.toString('latin1', 0, 20))?.[1]);
  const grey = image.subarray(-width * height);
  const pixels = new Uint8ClampedArray(grey.length * 4).map((_, index) => grey[index >> 2]!);
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

async function perPageOf(page: Page, pile = 0) {
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  return Number(
    /(\d) to a page/.exec(
      await page
        .getByText(/\d to a page/)
        .nth(pile)
        .innerText(),
    )?.[1],
  );
}

/** Twenty letters that will not compress. */
const longWord = (seed: number) =>
  [...createHash('sha1').update(String(seed)).digest()]
    .map((byte) => String.fromCharCode(97 + (byte % 26)))
    .join('');

for (const format of ['A4', 'Letter']) {
  test(`each group's slips print on ${format}, and scan as its very link`, async ({ page }, info) => {
    await fillHalfTerm(page, 'England Year 6');
    const links = await Promise.all([0, 1, 2].map((group) => linkOf(page, 0, group)));
    await weeks(page)
      .first()
      .getByRole('button', { name: /^Homework slips/ })
      .press('Enter');
    await perPageOf(page);
    const pdf = info.outputPath('slips.pdf');
    const pages = await printedPages(page, pdf, { format });
    expect(pages).toHaveLength(3);
    for (const [index, link] of links.entries()) {
      const [strip, ...lines] = pages[index]!.split('\n');
      const [slips, perPage] = [lines.join(' '), await perPageOf(page, index)];
      const { list, testWords = [] } = await lessonIn(link);
      expect(strip).toContain('Cut off this strip');
      expect(pages[index]!.match(/Support|Core|Stretch/g)).toHaveLength(1);
      expect(perPage).toBeGreaterThanOrEqual(3);
      expect(slips.match(/Friday,? 8\s+January/g)).toHaveLength(perPage);
      for (const { word } of list.words) expect(slips).toContain(word);
      for (const { word } of testWords) expect(slips).not.toContain(word);
      expect(scan(pdf, index + 1, perPage)).toBe(link);
    }
  });
}

test('slips from the lesson maker hold long words whole, and say when a link fits no code', async ({
  page,
}, info) => {
  const pdf = info.outputPath('slips.pdf');
  async function show(count: number, sentence: (seed: number) => string) {
    const words = Array.from({ length: count }, (_, seed) => longWord(seed));
    await openWith(
      page,
      ['Word,Sentence', ...words.map((word, seed) => `${word},${sentence(seed)}`)].join('\n'),
    );
    await expect(page.getByText(`${count} words are ready.`)).toBeVisible();
    await button(page, 'Show homework slips').press('Enter');
    await page.getByLabel('A line for parents').fill('<b>Practise</b> at breakfast.');
    const perPage = await perPageOf(page);
    await page.getByLabel('Children').fill(String(perPage + 1));
    const pages = await printedPages(page, pdf, { format: 'Letter' });
    expect(pages).toHaveLength(2);
    for (const text of [...words, '<b>Practise</b>']) expect(pages[0]!.split(text)).toHaveLength(perPage + 1);
    return { words, perPage };
  }
  for (const [count, extra] of [
    [5, 0],
    [30, 0],
    [30, 2],
    [30, 4],
  ] as const) {
    const { words, perPage } = await show(count, (seed) =>
      [1, 2, 3, 4]
        .slice(0, extra)
        .map((step) => longWord(seed + step * 100))
        .join(' '),
    );
    const link = scan(pdf, 1, perPage) ?? '';
    console.log(link.length, perPage);
    expect((await lessonIn(link)).list.words.map(({ word }) => word)).toEqual(words);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Show homework slips')).toBeVisible();
  }
  await show(30, (seed) => [1, 2, 3, 4, 5, 6, 7].map((step) => longWord(seed + step * 100)).join(' '));
  await expect(page.getByText('These slips have no code')).toBeVisible();
  await expect(page.getByRole('img', { name: /QR code/ })).toHaveCount(0);
});

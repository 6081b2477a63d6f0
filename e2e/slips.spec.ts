import { expect, test, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { button, openWith, printedPages } from './list-maker-page';
import { fillHalfTerm, lessonIn, linkOf, weeks } from './plan-page';

test.use({ locale: 'en-GB' });

// The decoder is the site's own. It is handed its binary, which it would otherwise fetch.
const fromSite = createRequire(resolve('apps/demo/package.json'));
const zxing = fromSite('zxing-wasm/reader');
const binary = fromSite.resolve('zxing-wasm/reader/zxing_reader.wasm');
zxing.prepareZXingModule({ overrides: { wasmBinary: readFileSync(binary), locateFile: () => binary } });

/** What each code on a page says, at the 150 dpi of a poor scan. */
async function scan(pdf: string, page: number) {
  const pages = ['-f', String(page), '-l', String(page)];
  const image = execFileSync('pdftoppm', [...pages, '-r', '150', '-gray', '-png', pdf], { maxBuffer: 1e8 });
  const codes: { text: string }[] = await zxing.readBarcodes(image, { formats: ['QRCode'] });
  return codes.map(({ text }) => text);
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
      const [slips, perPage] = [pages[index]!, await perPageOf(page, index)];
      const { list, testWords = [] } = await lessonIn(link);

      expect(slips).not.toMatch(/Support|Core|Stretch/);
      expect(perPage).toBeGreaterThanOrEqual(3);
      expect(slips.match(/Friday,?\s8\s+January/g)).toHaveLength(perPage);
      for (const { word } of list.words) expect(slips).toContain(word);
      for (const { word } of testWords) expect(slips).not.toContain(word);
      expect(await scan(pdf, index + 1)).toEqual(Array(perPage).fill(link));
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
    [20, 6],
  ] as const) {
    const { words, perPage } = await show(count, (seed) =>
      [1, 2, 3, 4, 5, 6]
        .slice(0, extra)
        .map((step) => longWord(seed + step * 100))
        .join(' '),
    );
    const [link = ''] = await scan(pdf, 1);
    expect(perPage).toBeGreaterThan(1);
    expect((await lessonIn(link)).list.words.map(({ word }) => word)).toEqual(words);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Show homework slips')).toBeVisible();
  }
  await show(30, (seed) => [1, 2, 3, 4, 5, 6, 7].map((step) => longWord(seed + step * 100)).join(' '));
  await expect(page.getByText('These slips have no code')).toBeVisible();
  await expect(page.locator('.slip svg')).toHaveCount(0);
});

import type { Locator, Page } from '@playwright/test';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

type Size = { width: number; height: number };

const WINDOWS = { phone: { width: 340, height: 600 }, wide: { width: 720, height: 620 } };
const MARGIN = 6;

/** Playwright writes only PNG and JPEG, and Chromium's own WebP is a fraction of their size. */
async function toWebp(page: Page, png: Buffer): Promise<Buffer> {
  const url = await page.evaluate(async (base64) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await picture.decode();
    const { width, height } = picture;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')!.drawImage(picture, 0, 0);
    return canvas.toDataURL('image/webp', 0.7);
  }, png.toString('base64'));
  return Buffer.from(url.split(',')[1], 'base64');
}

/** A part of the page, with a little of what is around it. */
async function clipOf(page: Page, subject: Locator) {
  await subject.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await subject.boundingBox())!;
  const scrolled = await page.evaluate(() => scrollY);
  const left = Math.max(0, Math.round(x - MARGIN));
  return {
    x: left,
    y: Math.max(0, Math.round(y + scrolled - MARGIN)),
    width: Math.min(Math.round(width + 2 * MARGIN), page.viewportSize()!.width - left),
    height: Math.round(height + 2 * MARGIN),
  };
}

/** Holds the pictures until all are taken, so that a run that fails leaves the old ones alone. */
export class Album {
  private files = new Map<string, Buffer>();
  private sizes: Record<string, Record<string, Size>> = {};

  /** Takes the subject, or the whole window, on a phone and on a wider screen. */
  async take(name: string, page: Page, subject?: Locator): Promise<void> {
    this.sizes[name] = {};
    for (const [kind, window] of Object.entries(WINDOWS)) {
      await page.setViewportSize(window);
      await page.mouse.move(0, 0);
      await page.evaluate(async () => {
        (document.activeElement as HTMLElement | null)?.blur();
        await document.fonts.ready;
        // Text that is fitted to the window is measured a frame after the window changes.
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      });
      const clip = subject && (await clipOf(page, subject));
      const png = await page.screenshot({ clip, fullPage: !!clip, animations: 'disabled' });
      const { width, height } = clip ?? window;
      this.sizes[name][kind] = { width, height };
      this.files.set(`${name}-${kind}.webp`, await toWebp(page, png));
    }
  }

  saveTo(folder: string): void {
    mkdirSync(folder, { recursive: true });
    for (const old of readdirSync(folder)) rmSync(join(folder, old));
    for (const [name, bytes] of this.files) writeFileSync(join(folder, name), bytes);
    writeFileSync(join(folder, 'sizes.json'), `${JSON.stringify(this.sizes, undefined, 2)}\n`);
  }
}

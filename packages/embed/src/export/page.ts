import { languageAttributes } from '@learn-em/react/internal';
import type { FontFile } from '../player/font';
import { escapeMarkup } from './escape';
import { notStarted } from './page-text';

type Page = {
  title: string;
  language: string;
  /** The `data-` attributes that tell the script what to play. */
  data: Record<string, string>;
  fonts: (FontFile & { url: string })[];
  /** Turns the fonts off, for a script to turn on once the first screen is drawn. */
  holdsFontsBack?: boolean;
  css?: string;
  /** HTML. */
  script: string;
};

/** The script replaces the message, usually long before it is due to appear. */
const NOT_YET =
  '.not-started,.said{margin:2em;font:1.2em sans-serif}select.said{margin-block:0;height:44px}.not-started{animation:not-yet 3s}@keyframes not-yet{0%,to{visibility:hidden}}';

/** The page around the player: a link's, a SCORM zip's index.html and the offline file. */
export function buildPage({ title, language, data, fonts, script, ...styles }: Page): string {
  const attributes = Object.entries(data).map(([name, value]) => ` data-${name}="${escapeMarkup(value)}"`);
  const faces = fonts.map(
    ({ url, unicodeRange }) =>
      `@font-face{font-family:Andika;font-display:swap;unicode-range:${unicodeRange};src:url(${url})}`,
  );
  // The empty icon saves a request for favicon.ico.
  return `<!doctype html>
<html lang="${escapeMarkup(language)}"${languageAttributes(language).dir === 'rtl' ? ' dir="rtl"' : ''}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style${styles.holdsFontsBack ? ' media="not all"' : ''}>${faces.join('')}</style>
<style>${NOT_YET}${styles.css ?? ''}</style>
<main${attributes.join('')}><p class="not-started">${notStarted(language).page}</p></main>
${script}
</html>
`;
}

import type { FontFile } from '../player/font';
import { escapeMarkup } from './escape';

type Page = {
  title: string;
  language: string;
  /** The `data-` attributes that tell the script what to play. */
  data: Record<string, string>;
  fonts: (FontFile & { url: string })[];
  /** HTML. */
  script: string;
};

/** The page around the player: play.html, a SCORM zip's index.html and the offline file. */
export function buildPage({ title, language, data, fonts, script }: Page): string {
  const attributes = Object.entries(data).map(([name, value]) => ` data-${name}="${escapeMarkup(value)}"`);
  const faces = fonts.map(
    ({ url, unicodeRange }) =>
      `@font-face{font-family:Andika;font-display:swap;unicode-range:${unicodeRange};src:url(${url})}`,
  );
  // The empty icon saves a request for favicon.ico.
  return `<!doctype html>
<html lang="${escapeMarkup(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>${faces.join('')}</style>
<main${attributes.join('')}><noscript>This game needs JavaScript.</noscript></main>
${script}
</html>
`;
}

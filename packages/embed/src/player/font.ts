/** One subset of Andika. A browser fetches it only if the page has a character in its range. */
export type FontFile = { name: string; unicodeRange: string };

export const FONT_FILES: readonly FontFile[] = [
  { name: 'andika-latin.woff2', unicodeRange: 'U+0-FF,U+131,U+152-153,U+2BB-2BC,U+2000-206F' },
  { name: 'andika-latin-ext.woff2', unicodeRange: 'U+100-130,U+132-151,U+154-2BA,U+1E00-1E9F' },
  { name: 'andika-cyrillic.woff2', unicodeRange: 'U+400-45F,U+490-491' },
];

export function isNeededFor(text: string, { unicodeRange }: FontFile): boolean {
  const characters = unicodeRange.replace(/,?(?:U\+)?([\dA-F]+)/g, '\\u{$1}');
  return new RegExp(`[${characters}]`, 'u').test(text);
}

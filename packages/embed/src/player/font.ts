/** Andika's subsets, with the characters that each is used for. A browser fetches only those on the page. */
const RANGES = {
  latin: '0-FF,131,152-153,2BB-2BC,2000-206F',
  'latin-ext': '100-130,132-151,154-2BA,1E00-1EFF',
  cyrillic: '400-45F,490-491',
};

export type FontFile = { name: string; weight: string; unicodeRange: string };

export function fontFiles(): FontFile[] {
  return Object.entries(RANGES).flatMap(([subset, ranges]) =>
    ['400', '700'].map((weight) => ({
      name: `andika-${subset}-${weight}.woff2`,
      weight,
      unicodeRange: ranges.replace(/[\w-]+/g, 'U+$&'),
    })),
  );
}

/** Whether `text` has a character that this file is used for. */
export function isNeededFor(text: string, { unicodeRange }: FontFile): boolean {
  const characters = unicodeRange.replace(/U\+|,/g, ' ').replace(/ *(\w+)/g, '\\u{$1}');
  return new RegExp(`[${characters}]`, 'u').test(text);
}

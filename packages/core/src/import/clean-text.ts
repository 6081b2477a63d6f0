/** Text with one kind of line end and space, in NFC, and without what cannot be seen. Lines keep their numbers. */
export function cleanText(text: string): string {
  if (!/[^\n\t -~]/.test(text) && text.length < 120) return text;
  return (
    text
      .replace(/\p{Cc}\[[\d;]{1,12}m/gu, (code) => (/^\s/.test(code) ? code : ''))
      .replace(/\r\r\n|\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
      .replace(
        /[^\P{Cc}\n\t]|[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc]|\p{Cs}/gu,
        '',
      )
      .replace(/[^\S\n\t ]/g, ' ')
      // Persian, the Indian scripts and emoji spell with joiners. Beside Latin letters they are debris.
      .replace(/(^|[\0-\u058f])[\u200c\u200d]+/g, '$1')
      .replace(/[\u2010\u2011]/g, '-')
      .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
      // No list needs more spaces, symbols or accents in a row. Normalising them would take quadratic time.
      .replace(/[^\p{L}\p{N}\n]{121,}/gu, (symbols) =>
        [...symbols.slice(0, 60), ...symbols.slice(-60)].join('').replace(/\p{Cs}/gu, ''),
      )
      .normalize()
  );
}

export function tokensOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** The share of items that pass a test, from 0 to 1. */
export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.length > 0 ? items.filter(test).length / items.length : 0;
}

/** `Array.at` is newer than the oldest browsers that are supported. */
export function lastOf<T>(items: readonly T[] | undefined): T | undefined {
  return items?.[items.length - 1];
}

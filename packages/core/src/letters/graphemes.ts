let segmenter: Intl.Segmenter | undefined;

/** Text as a reader sees it: a base character and its marks are one item. */
export function graphemes(text: string): string[] {
  // Below U+0300 nothing combines, so most words never pay for starting the segmenter.
  if (/^[ -\u02ff]*$/.test(text)) return text.split('');
  if (!Intl.Segmenter) return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Whether text holds something to guess. Modifier letters do not count: they include the apostrophe ʼ. */
export function hasLetter(text: string): boolean {
  // A Unicode class takes a cheap tablet several milliseconds to compile, so the usual case goes first.
  return /[a-z]/i.test(text) || /[\p{Ll}\p{Lu}\p{Lt}\p{Lo}]/u.test(text);
}

export function directionOf(text: string): 'ltr' | 'rtl' {
  if (/^[ -~]*$/.test(text)) return 'ltr';
  const first = /\p{L}/u.exec(text)?.[0] ?? '';
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e800}-\u{1efff}]/u.test(first) ? 'rtl' : 'ltr';
}

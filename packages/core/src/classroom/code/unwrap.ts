/** Text with all its spaces and line ends taken out, so that a code that mail has wrapped is whole again. */
export type Unwrapped = {
  text: string;
  /** The places in `text` where something was taken out. */
  gaps: ReadonlySet<number>;
  /** The line, from 1, that a place was on. Ask for places in order. */
  lineAt: (place: number) => number;
};

/** An escape, even one made several times over, or one that a line's end has split. */
const PERCENT_ESCAPE = /%(?:\n?2\n?5){0,5}\n?[\da-f]\n?[\da-f]/gi;

/** Undoes what mail, chat and word processors do to a long link. Every line keeps its number. */
function tidy(text: string): string {
  return (
    text
      .replace(/\r\r\n|\r\n?/g, '\n')
      // Hints of where to wrap, marks of direction, and the backslash that Markdown puts before an underscore.
      .replace(/<wbr ?\/?>|&shy;|[\\\0\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
      .replace(/[\u2010\u2011]/g, '-')
      .replace(/[\u2013\u2014]/g, '--')
      // A saved mail ends a wrapped line with an equals sign, and a reply starts it with a quotation mark.
      .replace(/=? ?\n[ \t>]*/g, '\n')
      .replace(PERCENT_ESCAPE, (escape) => {
        const char = String.fromCharCode(parseInt(escape.replace(/\n/g, '').slice(-2), 16));
        return char.replace('\n', ' ') + escape.replace(/[^\n]/g, '');
      })
  );
}

export function unwrap(wrapped: string): Unwrapped {
  const gaps = new Set<number>();
  const lineEnds: number[] = [];
  let removed = 0;
  const text = tidy(wrapped).replace(/\s+/g, (gap, at: number) => {
    gaps.add(at - removed);
    for (const char of gap) if (char === '\n') lineEnds.push(at - removed);
    removed += gap.length;
    return '';
  });

  let ended = 0;
  function lineAt(place: number): number {
    while ((lineEnds[ended] ?? Infinity) <= place) ended++;
    return ended + 1;
  }
  return { text, gaps, lineAt };
}

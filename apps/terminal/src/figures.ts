export type FigureName = 'gallows' | 'flower';

/**
 * Each figure is drawn whole, beside a map of when each character appears: a digit for that wrong guess, and a
 * space for what is there from the start.
 */
const FIGURES: Readonly<Record<FigureName, readonly (readonly [string, string])[]>> = {
  gallows: [
    ['  +------+   ', '  12222222   '],
    ['  |/     |   ', '  12     3   '],
    ['  |      O   ', '  1      4   '],
    ['  |     /|\\  ', '  1     657  '],
    ['  |      |   ', '  1      5   '],
    ['  |     / \\  ', '  1     8 9  '],
    ['=============', '             '],
  ],
  flower: [
    ['   (@) (@)   ', '   999 111   '],
    ['(@) .---. (@)', '888       222'],
    ['(@) |^_^| (@)', '777       333'],
    ["(@) '-+-' (@)", '666       444'],
    ['   (@)|  _   ', '   555       '],
    ['    \\_|_/    ', '             '],
    ['~~~~~~~~~~~~~', '             '],
  ],
};

/** The figure after so many of the nine wrong guesses. Its lines are all one width. */
export function drawFigure(name: FigureName, wrong: number): string[] {
  return FIGURES[name].map(([picture, when]) =>
    [...picture].map((character, i) => (Number(when[i]) <= wrong ? character : ' ')).join(''),
  );
}

import { lowerCase } from './fold';

/** Text without the differences that come from the keyboard: the shape of an apostrophe, hyphen or space. */
export function plainShapes(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[‘’‛ʻʼ′`´＇]/g, "'")
    .replace(/[‐-–]/g, '-')
    .replace(/\s/g, ' ');
}

/** Whether `typed` will do for the letter `expected`. An extra capital always will. */
export function isSameLetter(
  expected: string,
  typed: string,
  language?: string,
  ignoreCase?: boolean,
): boolean {
  if (expected === typed) return true;
  const wanted = [...plainShapes(expected)];
  const given = [...plainShapes(typed)];
  // Σ is the capital of both σ and ς.
  const isCapitalOf = (capital: string, small: string): boolean =>
    lowerCase(capital, language) === small || capital + small === 'Σς';
  return (
    wanted.length === given.length &&
    wanted.every((char, index) => {
      const other = given[index] ?? '';
      return char === other || isCapitalOf(other, char) || (ignoreCase && isCapitalOf(char, other));
    })
  );
}

/** Base 32, lowest digit first. A digit from the second half means that more follow. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** Whole numbers from zero up, as text that needs no separators. */
export function packNumbers(numbers: readonly number[]): string {
  let text = '';
  for (let rest of numbers) {
    for (; rest >= 32; rest = Math.floor(rest / 32)) text += DIGITS[32 + (rest % 32)];
    text += DIGITS[rest];
  }
  return text;
}

/** The numbers in a text, or none if it is damaged. */
export function unpackNumbers(text: string): number[] {
  if (!/^[\w-]*[A-Za-f]$/.test(text)) return [];
  const numbers = (text.match(/[^A-Za-f]*./g) ?? []).map((digits) =>
    [...digits].reduceRight((sum, digit) => sum * 32 + (DIGITS.indexOf(digit) % 32), 0),
  );
  return numbers.every(Number.isSafeInteger) ? numbers : [];
}

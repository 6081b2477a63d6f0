import { plainForm, withoutReadingMarks } from './variants';

/** One character without its case or accent. A Hangul syllable stays whole, and so does ß. */
function bareCharacter(char: string): string {
  const base = /[\uac00-\ud7a3]/.test(char) ? char : char.normalize('NFD').charAt(0);
  const small = base.toUpperCase().toLowerCase();
  return small.length > 1 ? base : small;
}

/** Text as it is recognised at a glance: with no case, accents, reading marks or variants. */
export function bareForm(text: string, language?: string): string {
  if (/^[a-z]*$/.test(text)) return text;
  return withoutReadingMarks(plainForm(text, language))
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[^ a-z]/g, bareCharacter);
}

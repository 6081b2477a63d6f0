import { baseLanguage } from '@learn-em/core/internal';
import { letterNames } from './letter-names';

/** A word, with any hyphens and apostrophes that belong to it, and the comma after it. */
const RUN = /(-?\p{L}+(?:[-_'’]\p{L}+)*-?)(,?)/gu;

const AFFIX = /^-\p{L}+$|^\p{L}+-$/u;

/** A lone letter, consonants, a split digraph, or one of the spellings with a vowel that is no English word. */
const NO_WORD =
  /^([b-z]|(?!mrs?$|ms$|dr$)[b-df-hj-np-tv-xz]+|[aeiouy][-_]e|[aeiou]{2}|[aeou][wy]|[aeiu]r|[aei]l|(ei|i|au|ou)gh|eer|oor|ure|d?ge|[cltsv]e|[gq]ue?|[cst]i|[ei]?e[ds]|ves|ing|ly|[st]ion)$/i;

/** Spellings that are words too, and what comes before them when they are meant as letters. */
const ALSO_WORD = /^(a|or|ore|are|air|ear|our)$/;
const NAMES_LETTERS = /\b(letters?|spelt|spelled|long|short) $/i;

/** A rule or a title as a voice should say it: with ck and -ing by their letters, since it would guess at them as words. */
export function ruleToRead(text: string, language: string): string {
  const isEnglish = baseLanguage(language) === 'en';
  let lettersEnd = -1;
  return text.replace(RUN, (whole, run: string, comma: string, at: number) => {
    const isListed = lettersEnd >= 0 && /^(,| and) $/.test(text.slice(lettersEnd, at));
    const isMeant = NAMES_LETTERS.test(text.slice(0, at)) || (isListed && !/^(a|or)$/.test(run));
    if (!AFFIX.test(run) && !(isEnglish && (NO_WORD.test(run) || (isMeant && ALSO_WORD.test(run)))))
      return whole;
    lettersEnd = at + run.length;
    const letters = run.replace(/_/g, '-').replace(/-$/, '');
    // Commas part the letters, so something stronger must part two spellings.
    return letterNames(letters, { blank: 'blank' }) + (comma && letters.length > 1 ? ';' : comma);
  });
}

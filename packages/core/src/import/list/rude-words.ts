import { baseLanguage } from '../../letters/alphabets';
import type { WordEntry } from '../../words/word-list';
import { quote } from '../reading';
import type { ReadWarning } from '../result';

/** Whole words only, so that Scunthorpe and class pass. A missed letter makes several of these: shirt, count. */
const RUDE: Readonly<Record<string, RegExp>> = {
  en: /^(\w*fuck\w*|(bull)?shit(e|s|ty|ting)?|cunts?|twats?|wank(er|ers|ing)?|piss(ed|ing)?|bitch(es|y)?|bastards?|arse(s|hole)?|ass(es|hole)?|bollocks|bugger|crap(py)?|damn|dick(s|head)?|cocks?|pricks?|pussy|tits?|boobs?|penis|vagina|anus|pubic|sexy?|porn\w*|rap(e|ed|ist)|sluts?|slag|whores?|fag(s|got)?|dyke|nigg\w+r|nigga|negro(es)?|paki|chink|coon|spic|retard(ed)?|spastic|spaz)$/,
  es: /^(mierda|put[ao]s?|joder|coño|cabrón|gilipollas|polla|culo|pendej[ao]|maricón|verga)$/,
  fr: /^(merde|putain|pute|con|conne|connard|salope|bite|cul|enculé|couilles?|nègre|pédé)$/,
  de: /^(schei(ß|ss)e|arsch(loch)?|ficken|fotze|hure|wichser|schlampe|neger)$/,
};

/** Whether a teacher may want to look twice at a word. Only English, Spanish, French and German are checked. */
export function mayBeRude(word: string, language = 'en'): boolean {
  const pattern = RUDE[baseLanguage(language)];
  return (
    pattern instanceof RegExp &&
    word
      .toLowerCase()
      .split(/\P{L}+/u)
      .some((part) => pattern.test(part))
  );
}

export function warnOfRudeWords(
  words: readonly WordEntry[],
  lines: readonly number[],
  language: string,
  warnings: ReadWarning[],
): void {
  words.forEach(({ word }, index) => {
    if (!mayBeRude(word, language)) return;
    const message = `${quote(word)} may be rude. It is still in the list.`;
    warnings.push({ code: 'maybe-rude', message, line: lines[index], word });
  });
}

import chardet from 'chardet';
import { baseLanguage } from '../../letters/alphabets';
import { SPECIAL_LETTERS } from '../list/special-letters';

/** Each code page and the languages that use it. Where two read equally well, the earlier wins. */
const CODE_PAGES: readonly (readonly [string, string])[] = [
  ['windows-1252', 'en fr es de pt it nl sv fi da nb no is ca ga cy'],
  ['windows-1250', 'pl cs sk hu ro hr sl'],
  ['windows-1254', 'tr'],
  ['windows-1257', 'lt lv et'],
  ['windows-1251', 'ru uk bg sr'],
  ['windows-1253', 'el'],
  ['windows-1255', 'he'],
  ['windows-1256', 'ar fa ur'],
  ['windows-874', 'th'],
  ['windows-1258', 'vi'],
  ['macintosh', 'fr es de pt'],
  ['koi8-r', 'ru'],
  ['iso-8859-2', 'pl cs'],
  ['shift_jis', 'ja'],
  ['gb18030', 'zh'],
  ['big5', 'zh'],
  ['euc-kr', 'ko'],
];

/** The commonest letters of other scripts. Read in the wrong code page, text is short of them. */
const COMMON_LETTERS: Readonly<Record<string, RegExp>> = {
  ru: /[оеаинтсрвлкмдпу]/,
  uk: /[оаніиветрсклудм]/,
  el: /[αάοόιίεέτσςνηήρπκμλ]/,
  he: /[יוהלארתבמשנםחד]/,
  ar: /[اليمونرتبةعدكس]/,
  th: /[านรอกเงมยลวดทสตะปบ]|\p{Mn}/u,
  ja: /[\u3041-\u30fc]/,
};

export function decodeAs(bytes: Uint8Array, encoding: string): string {
  // Without `stream`, some versions of Node read windows-1252 as Latin-1, and lose œ and curly quotes.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/**
 * The code page in which the bytes read most like one language. chardet needs running text, which a list
 * of ten words is not, so it only adds a vote.
 */
export function guessCodePage(bytes: Uint8Array, language = '', declared = ''): string {
  const sample = sampleOf(bytes);
  const [detected] = chardet.analyse(sample);
  const wanted = baseLanguage(language);
  let best = { name: 'windows-1252', score: -Infinity };
  CODE_PAGES.forEach(([name, used], rank) => {
    const languages = used.split(' ');
    const isSingleByte = rank < 13;
    let text: string;
    try {
      text = decodeAs(sample, name);
    } catch {
      return;
    }
    const words = (text.match(/[^\0-@[-`{-\x7f]+/g) ?? []).filter((word) => /[^\0-\x7f]/.test(word));
    const fit = Math.max(...languages.map((code) => fitOf(words, code)));
    const isDetected =
      detected?.name.toLowerCase() === name && detected.confidence >= (isSingleByte ? 30 : 50);
    const votes = (isDetected ? (isSingleByte ? 0.1 : 1) : 0) + (languages.includes(wanted) ? 0.6 : 0);
    const score = fit + votes + (name === declared.toLowerCase() ? 9 : 0) - rank * (rank < 10 ? 0.002 : 0.01);
    if (score > best.score) best = { name, score };
  });
  return best.name;
}

/** Some lines, from the first that is not plain ASCII. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 200);
  return bytes.subarray(start, start + 6000);
}

/** From 1, where every letter beyond ASCII suits the language, down to -1. */
function fitOf(words: readonly string[], language: string): number {
  const special = SPECIAL_LETTERS[language];
  let total = 0;
  let count = 0;
  for (const word of words) {
    const chars = word.match(/[^\0-\x7f]/g) ?? [];
    const isLatin = /\p{sc=Latn}/u.test(word);
    const isOdd =
      /\p{Ll}\p{Lu}|^\p{M}|[ךםןףץς]\p{L}|^[ñðßğ]|ç[eéèiy]/u.test(word) ||
      (isLatin && /[^\p{sc=Latn}\P{L}]/u.test(word)) ||
      (isLatin && word.length > 2 && chars.length === word.length);
    for (const char of chars) {
      count++;
      const lower = char === 'İ' ? 'ı' : char.toLowerCase();
      if (/[‘’“”„–—…•·«»¿¡´£€°\u00a0]/.test(char))
        total += /\p{L}[^\p{L}’´–—\u00a0]\p{L}/u.test(word) ? -1 : 0.9;
      else if (isOdd || !/[\p{L}\p{M}]/u.test(char)) total -= 1;
      else if (isLatin) total += special?.includes(lower) ? 1 : 0;
      else if (COMMON_LETTERS[language]?.test(lower)) total += 1;
      else total += /[\p{sc=Hani}\p{sc=Hang}]/u.test(char) ? (/[\p{sc=Hang}]/u.test(char) ? 0.8 : 0.6) : 0.1;
    }
  }
  return count > 0 ? total / count : 0;
}

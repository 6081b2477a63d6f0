// What a child who hears a sound rightly might write for it. The spellings of real words would not do: some are too
// rare to be read that way (the o of women), and children use others that no word does (the k of kat).
import type { Accent } from '../accents';

/** A single vowel is long before another vowel, with at most one consonant between. */
const OPEN = '(?:[^aeiouwxy]|[cpst]h|[bcdfgpt][lr]|qu)?[aeiouy]';
const WEAK = '[aeiouy] ou';
/** As in head, breath, health, heavy and measure. Anywhere else, a child reads ea as in eat. */
const SHORT_EA = '<ea>(?:d|th|l[ot]|[sv][aeiouy])';
const LONG_O = `oa ow oe owe oh ough <o>${OPEN} <o>(?:l[dlt]|st|l?$)`;
const ER = '[eiu]rr? <ear>[^aeiou] w<or> <[eu]re>$';
const OR = 'or ore oar oor our orr aur awr w<ar>';
const AW = 'aw au awe augh ough <al>k <a>l';
const AIR = 'air are ear ere eir ayr aire <[ae]rr?>[aeiouy]';
const EAR = 'ear eer ere ier eir <er>[aeiouy]';

/**
 * Each sound or run of sounds, with a pattern for each of its spellings. Where a spelling needs certain neighbours,
 * it stands between < and >: `<c>[eiy]` is a c before e, i or y.
 */
const SPELLINGS: Readonly<Record<string, string>> = {
  p: 'pp?',
  b: 'bb?',
  t: 'tt? (?:[fkpsx]|[cs]h)<ed>$',
  d: 'dd? [^aeiotd]<ed>$',
  k: '[ck] [ck][ck] <ch>[lr] s<ch> <q>(?!u) <que>$',
  g: 'gg? <gu>[eiy] <gh>[aeiou] <gue>$',
  tʃ: 't?ch <t>ure',
  dʒ: 'd?j dg <gg?>[eiy]',
  f: 'ff? ph [ao]u<gh>',
  v: 'vv?',
  θ: 'th',
  ð: 'th',
  s: 'ss? <[cs]?c>[eiy] <st>(?:le|en)',
  z: 'zz? .<s>',
  ʃ: 's?sh .<(?:t|s?c|ss?|sh)i>[aeou] <ss?>u[re]',
  ʒ: '[sz]h j <[sz]i?>[aeou] <g>[eiy]',
  h: 'h <wh>o',
  m: 'mm? <m[bn]>$',
  n: 'nn? ^<[kg]n>',
  ŋ: 'ng <n>[ckgqx]',
  l: 'll?',
  r: 'rr? ^<wr> ^<rh>',
  w: 'wh? [ckq]<u>[aeio]',
  j: 'y',
  æ: 'a',
  ɛ: `e ${SHORT_EA}`,
  ɪ: 'i [^aeiou]<y>',
  ɒ: 'o (?:wh?|qu)<a>',
  ʌ: 'u <o>(?:[nmv]e|ther) w<o>',
  ʊ: 'oo u <oul>d',
  ə: WEAK,
  i: 'e[aey]? ie? y',
  iː: `e[aei] ie .<e?y>$ <e>${OPEN} <e>$ <i>[aeou]`,
  uː: `oo [eu]w ue ui ou <u>${OPEN} <u>$ [dt]<o>$`,
  ɔɪ: 'o[iy]',
  aʊ: 'o[uw] ough',
  eɪ: `a[eiy] aye e[iy] [ae]igh r<ea>[kt] <a>${OPEN} <a>(?:nge|ste)`,
  aɪ: `igh ie ye eye .<y> <i>${OPEN} <i>(?:nd|ld|gn|mb|$)`,
  əʊ: LONG_O,
  oʊ: LONG_O,
  ɜː: ER,
  ɜːr: ER,
  ər: '[aeiou]?r our [eu]re',
  ɛə: `${AIR} <ai?>r[aeiouy]`,
  ɪə: `${EAR} <[ei]e?a>$ <e[ae]?>r[aeiouy]`,
  ʊə: 'oor ure our <ur>[aeiouy] <(?:u|oo)>r[aeiouy]',
  'k s': '[ck]?x[cs]?',
  'g z': 'x[sz]?',
  'k w': 'qu?',
  'k ʃ': 'x',
  'ŋ g': 'ng',
  'j uː': `[eu]w ue eu <u>${OPEN} <u>$`,
  'j ʊ': 'u',
  'j ə': 'u',
  'j ʊə': 'ure?',
  'ə l': 'le',
  'aɪ ə': '[iy]re',
  'aɪ ər': '[iy]re',
  'iː r': EAR,
  'ɔː r': OR,
};

const BY_ACCENT: Readonly<Record<Accent, typeof SPELLINGS>> = {
  GB: {
    ɑː: 'ar ah <al>[fmv] <a>(?:[sf]|th|n[cdst]|$)',
    ɔː: `${OR} ${AW} <o>r[aeiouy]`,
    ə: `${WEAK} [aeiou]r our <u?re>$`,
  },
  // Many Americans say cot and caught alike, and merry and Mary.
  US: {
    ɛ: `<e>(?!r) ${SHORT_EA} <(?:ea|ai)>r <[ae]>rr?[aeiouy]`,
    ɪ: '<i>(?!r) [^aeiou]<y> <e[ae]>r <[ei]>r[aeiouy] <i>rr',
    'ɛ r': AIR,
    'ɪ r': EAR,
    ɑː: '<o>(?!r) a[huw] <a>(?:[rl]|$) (?:wh?|qu)<a>',
    ɔː: `${AW} o w<a> <o[ao]>r`,
  },
};

const patterns = new Map<string, RegExp>();

function patternOf(spellings: string): RegExp {
  const bracketed = (spelling: string): string => (spelling.includes('<') ? spelling : `<${spelling}>`);
  const pattern = patterns.get(spellings) ?? RegExp(spellings.split(' ').map(bracketed).join('|'));
  patterns.set(spellings, pattern);
  return pattern;
}

/** Some letters of an attempt, from `from` up to `to`. */
export type Typed = { attempt: string; from: number; to: number };

/** Whether the letters, where they stand, are one spelling of all these sounds together. */
export function isOneSpelling(
  phonemes: readonly string[],
  { attempt, from, to }: Typed,
  accent: Accent,
): boolean {
  const key = phonemes.length === 1 ? (phonemes[0] as string) : phonemes.join(' ');
  const spellings = BY_ACCENT[accent][key] ?? SPELLINGS[key];
  if (!spellings || from === to) return false;
  return patternOf(spellings).test(
    `${attempt.slice(0, from)}<${attempt.slice(from, to)}>${attempt.slice(to)}`,
  );
}

/** Whether the letters, where they stand, can be read as these sounds. */
export function canSpell(phonemes: readonly string[], typed: Typed, accent: Accent): boolean {
  if (isOneSpelling(phonemes, typed, accent)) return true;
  for (let to = typed.from + 1; to < typed.to && phonemes.length > 1; to++) {
    const startsWell = isOneSpelling(phonemes.slice(0, 1), { ...typed, to }, accent);
    if (startsWell && canSpell(phonemes.slice(1), { ...typed, from: to }, accent)) return true;
  }
  return false;
}

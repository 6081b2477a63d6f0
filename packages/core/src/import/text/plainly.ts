/** Rarer ways of setting out words, each with its rewriting as a usual one. */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  // because ________
  [/(\p{L})\s*[_…]{3}[\s_…]*$/u, '$1'],
  // Spelling 1: The word is because.
  [/^(?:Spelling \d+: )?The word is (\S+)\.$/, '$1'],
  // and school.
  [/^and (\S+)\.$/, '$1'],
  // brave /breɪv/ adj. not afraid
  [/^(\S+) (?:\/[^/\s]{1,60}\/ (?:(?:n|v|adj|adv)\. )?|(?:n|v|adj|adv)\. )(?=\p{L})/u, '$1 - '],
  // apple яблоко
  [/^([\p{sc=Latn}'’ -]{0,60}\p{sc=Latn}) (?=[^\P{L}\p{sc=Latn}]\P{sc=Latn}*$)/u, '$1 - '],
  // яблоко apple
  [/^((?:[^\P{L}\p{sc=Latn}]|[\p{M} ]){1,60}) (?=\p{sc=Latn}[\p{sc=Latn}'’ -]*$)/u, '$1 - '],
  // The words this week are rain train paint snail
  [
    /^([^,:]{0,80}\b(?:[Ww]ords|[Ss]pellings)\b[^,:]{0,40} are) (?=(?:[\p{L}'’-]+ ){3,}[\p{L}'’-]+$)/u,
    '$1: ',
  ],
  // words = ['rain', 'train']
  [/^(?:\w+ ?= ?)?\[(["'].*)\];?$/, '$1'],
];

/** A line in the forms that the rest of the reader knows. */
export function plainly(line: string): string {
  if (!/[\s[_…]/.test(line)) return line;
  const text = REWRITES.reduce((result, [pattern, usual]) => result.replace(pattern, usual), line);
  const parts = text.split(/ [/|&] |\. /);
  return parts.length > 2 && parts.every((part) => /^\p{L}{2,}\.?$/u.test(part)) ? parts.join(', ') : text;
}

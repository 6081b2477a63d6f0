/** One way in which a base can be spelled before a suffix. */
export type Join = {
  /** What happens to the end of the base. */
  join: 'add' | 'double' | 'drop' | 'change';
  /** The letters of the base that it happens to, and what they change to. */
  letter: string;
  changed?: string;
  /** The base as it is then spelled. */
  stem: string;
};

const JOINS: readonly [join: Join['join'], end: RegExp, becomes: string][] = [
  ['double', /.$/, '$&$&'],
  ['add', /.$/, '$&'],
  ['drop', /e$/, ''],
  ['drop', /le$/, ''],
  ['change', /y$/, 'i'],
  ['change', /ie$/, 'y'],
  ['change', /f(?=e?$)/, 'v'],
  ['change', /fe$/, 'v'],
];

/** Every way in which English might spell `base` before a suffix. Only a word can say which is right. */
export function joinsOf(base: string): Join[] {
  return JOINS.flatMap(([join, end, becomes]) => {
    const [letter] = end.exec(base) ?? [];
    if (!letter) return [];
    return { join, letter, stem: base.replace(end, becomes), ...(join === 'change' && { changed: becomes }) };
  });
}

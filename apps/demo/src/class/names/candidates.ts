import { nameKey } from '@learn-em/core/classroom';
import type { Pupil } from '../school-class';
import { tidyName } from './name-key';

/** A name's words, without accents or punctuation. */
function partsOf(name: string): string[] {
  const plain = tidyName(name).normalize('NFKD').toLowerCase();
  return plain
    .replace(/[\u0300-\u036f'’‘`]/g, '')
    .split(/[\s.,()-]+/)
    .filter(Boolean);
}

/** Whether it is the whole name, or its first words with perhaps the start of a later one, as in "Sam K". */
function isShortFor(typed: readonly string[], full: readonly string[]): boolean {
  const joined = typed.join('');
  if (full.some((_, at) => full.slice(0, at + 1).join('') === joined)) return true;
  if ([...typed].sort().join() === [...full].sort().join()) return true;
  const [first, ...rest] = typed;
  if (first !== full[0] || rest.length === 0) return false;
  // The register may be the one that has only an initial.
  return rest.every((part) =>
    full.slice(1).some((own) => own.startsWith(part) || (own.length === 1 && part.startsWith(own))),
  );
}

/** Whether one letter added, lost or changed, or two swapped, makes one into the other. */
function isOneSlipFrom(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return isSwap || x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1);
}

function isNear(typed: readonly string[], full: readonly string[]): boolean {
  const [first = '', ownFirst = ''] = [typed[0], full[0]];
  if (first.length < 3) return false;
  return (
    isOneSlipFrom(typed.join(''), full.join('')) ||
    isOneSlipFrom(first, ownFirst) ||
    ownFirst.startsWith(first) ||
    full.includes(first)
  );
}

export type Candidates = {
  /** Those who could rightly have typed this name. */
  fitting: Pupil[];
  /** Those for whom it could be a slip or a nickname. */
  near: Pupil[];
};

export function candidatesFor(name: string, pupils: readonly Pupil[]): Candidates {
  const [key, typed] = [nameKey(name), partsOf(name)];
  const fitting = pupils.filter(
    (pupil) => nameKey(pupil.name) === key || isShortFor(typed, partsOf(pupil.name)),
  );
  const near = pupils.filter((pupil) => !fitting.includes(pupil) && isNear(typed, partsOf(pupil.name)));
  return { fitting, near };
}

/** The least that a pupil can type and be taken for nobody else, such as "Sam K". Nothing, if even her whole name fits two. */
export function shortestOwnName({ name }: Pupil, pupils: readonly Pupil[]): string | undefined {
  const [first, ...rest] = tidyName(name).split(' ');
  const initialled = rest.filter((part) => /^\p{L}/u.test(part)).map((part) => `${first} ${[...part][0]}`);
  return [...initialled.reverse(), name].find((typed) => candidatesFor(typed, pupils).fitting.length === 1);
}

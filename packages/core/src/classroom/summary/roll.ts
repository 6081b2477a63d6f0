import { LearnEmError } from '../../errors';
import type { HandIn } from '../../lesson/hand-in';
import { nameKey, spacedNameKey } from '../name-key';
import { byText, collect } from './collect';

/** One child and all that she handed in, oldest first. `key` is her name as it is matched. */
export type Pupil = { name: string; key: string; sharesName: boolean; handIns: HandIn[] };

/** Who is in a class: the register, and whoever handed in. */
export type Roll = { register: string[]; pupils: Pupil[] };

const tidyName = (name: string): string => name.trim().replace(/\s+/g, ' ');

/** The register's key for a name. Spaces count only where they tell two children apart, as with Ann A and Anna. */
function keyFinder(register: readonly string[]): (name: string) => string {
  const keys = collect(new Set(register.map(spacedNameKey)), nameKey);
  return (name) => {
    const key = spacedNameKey(name);
    const [only, other] = keys.get(nameKey(key)) ?? [nameKey(key)];
    return other === undefined && only !== undefined ? only : key;
  };
}

/** Hand-ins of one moment go by their content, so that the order in which they were added never matters. */
function oldestFirst(a: HandIn, b: HandIn): number {
  const content = ({ name, title, language, results }: HandIn): string =>
    JSON.stringify([name, title, language, results]);
  return a.at - b.at || a.results.length - b.results.length || byText(content(a), content(b));
}

/** A guest has no id, so her hand-in joins the child of her name, unless there are two. */
function childrenNamedAlike(handIns: HandIn[]): HandIn[][] {
  const byId = [...collect(handIns, ({ learnerId }) => learnerId)].sort(([a], [b]) => byText(a, b));
  return byId.filter(([id]) => id).length > 1 ? byId.map(([, own]) => own) : [handIns];
}

function checkCall(handIns: readonly HandIn[], register: readonly string[]): void {
  const isHandIn = (item: HandIn): boolean =>
    typeof item?.name === 'string' &&
    Number.isFinite(item.at) &&
    Array.isArray(item.days) &&
    Array.isArray(item.results);
  if (!Array.isArray(handIns) || !handIns.every(isHandIn)) {
    throw new LearnEmError('invalid-hand-in', 'The hand-ins must be an array, such as readHandIns gives.');
  }
  if (!Array.isArray(register) || register.some((name) => typeof name !== 'string')) {
    throw new LearnEmError('invalid-register', 'The register must be an array of names.');
  }
}

/** Pupils come in the register's order and spelling, and then those who are not on it. */
export function takeRoll(handIns: readonly HandIn[], names: readonly string[] = []): Roll {
  checkCall(handIns, names);
  const register = names.map(tidyName).filter(Boolean);
  const keys = register.map(spacedNameKey);
  const keyOf = keyFinder(register);
  const placeOf = (key: string): number => (keys.includes(key) ? keys.indexOf(key) : keys.length);
  const pupils = [...collect(handIns, ({ name }) => keyOf(name))]
    .sort(([a], [b]) => placeOf(a) - placeOf(b) || byText(a, b))
    .flatMap(([key, alike]) => {
      alike.sort(oldestFirst);
      const name = register[placeOf(key)] ?? tidyName(alike[0]?.name ?? '');
      const children = childrenNamedAlike(alike);
      const sharesName = children.length > 1;
      return children.map((own, at) => ({
        name: sharesName ? `${name} (${at + 1})` : name,
        key,
        sharesName,
        handIns: own,
      }));
    });
  return { register, pupils };
}

/** The register's names with no hand-in for any of these lists. A name that is there twice needs two children. */
export function missingFrom({ register, pupils }: Roll, listIds: readonly string[]): string[] {
  const present = pupils.filter(({ handIns }) => handIns.some(({ listId }) => listIds.includes(listId)));
  const byKey = collect(present, ({ key }) => key);
  return register.filter((name) => !byKey.get(spacedNameKey(name))?.pop());
}

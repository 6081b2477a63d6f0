import { shareOf } from '../clean-text';
import type { Pair } from './pairs';

const WORD = /^[\p{L}\p{M}'’-]{1,60}\.?$/u;

function isArrow({ between }: Pair): boolean {
  return /[>→]$/.test(between);
}

/** An arrow with one word on each side. */
export function isWordToWord(pair: Pair): boolean {
  return isArrow(pair) && WORD.test(pair.left) && WORD.test(pair.right);
}

/**
 * Whether a document's arrows lead from words to their longer forms. Most must, since a translation can look like
 * one by chance (visit, visiter), and a true form can look like none (mouse, mice).
 */
export function arrowsLeadToForms(pairs: readonly Pair[]): boolean {
  return shareOf(pairs.filter(isArrow), (pair) => isWordToWord(pair) && isLongerForm(pair)) > 0.5;
}

function isLongerForm({ left, right }: Pair): boolean {
  const root = left.toLowerCase();
  const form = right.toLowerCase().replace(/\.$/, '');
  // A last a or o is what Spanish and Italian add: plant, planta.
  if (form.length <= root.length || form === `${root}a` || form === `${root}o`) return false;
  const stems = [root, root.replace(/(..)[ey]$/, '$1'), root.replace(/fe?$/, 'v'), root.replace(/ie$/, 'y')];
  return form.endsWith(root) || stems.some((stem) => form.startsWith(stem));
}

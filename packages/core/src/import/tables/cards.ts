import { checkCount, type Line, type Row } from '../reading';
import { isLabel } from '../text/labels';
import { shareOf, tokensOf } from '../clean-text';
import { isSentence } from '../text/pairs';

const SEPARATOR = /[,;\t]|\s[-–—]\s|-{2,}>?|[–—]|[|~#*@$%^+<>\\/=:&]+/g;

/** Quizlet can export a whole set on one line: "cat,a pet;dog,it barks", with any two separators. */
export function cardsOf(lines: readonly Line[]): Row[] | undefined {
  const last = lines[lines.length - 1];
  if (!last || lines.length > 2 || (lines.length === 2 && lines[0]?.text.match(SEPARATOR))) return undefined;
  if (isSentence(last.text) && /, /.test(last.text) && !/[;|]/.test(last.text)) return undefined;
  const [inner, ...others] = new Set(last.text.slice(0, 2000).match(SEPARATOR));
  if (!inner) return undefined;

  let best: string[][] = [];
  // Commas and colons are common inside cards, so any other separator has the first claim.
  const outers = others.filter((other) => other !== ':' && other !== ',').slice(0, 8);
  for (const outer of [...outers, ...others.filter((other) => other === ',')]) {
    const parts = last.text.split(outer).filter((part) => part.trim());
    checkCount(parts.length);
    const isCard = (part: string): boolean => {
      const term = part.slice(0, Math.max(0, part.indexOf(inner)));
      return (
        term.trim() !== '' &&
        term.length < 70 &&
        tokensOf(term).length <= 4 &&
        !(isLabel(term) && /[\d ]/.test(term.trim()))
      );
    };
    if (!isCard(parts[0] ?? '') || shareOf(parts, isCard) < 0.65) continue;
    const cards: string[][] = [];
    for (const part of parts) {
      const at = part.indexOf(inner);
      if (isCard(part)) cards.push([part.slice(0, at), part.slice(at + inner.length)]);
      // The separator also came up inside a definition.
      else (cards[cards.length - 1] as string[])[1] += outer + part;
    }
    // "cat, dog, fox; hen, pig, cow" is two rows of words.
    const isWordRows =
      shareOf(
        cards,
        ([, back = '']) => back.includes(inner) && back.split(inner).every((item) => !/\S \S/.test(item)),
      ) >= 0.5;
    if (cards.length > best.length && !isWordRows) best = cards;
  }
  if (best.length < 2) return undefined;
  const title = lines.slice(0, -1).map(({ line, text }) => ({ line, cells: [text] }));
  return [...title, ...best.map((cells) => ({ line: last.line, cells }))];
}

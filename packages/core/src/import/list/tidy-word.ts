import { hasLetter } from '../../letters/graphemes';
import { quote } from '../reading';

export type Tidied = {
  words: string[];
  note?: string;
  emoji?: string;
  change?: { code: string; message: string; minor?: true };
};

const ENDING = /^(\p{L}{2,})\((\p{L}{1,5})\)$/u;
const PICTURED =
  /^(\p{ExtPict}[\p{ExtPict}\p{EMod}\p{M}\p{Cf}]*)? ?(\p{L}[\p{L}\p{M} '’-]*?) ?(\p{ExtPict}[\p{ExtPict}\p{EMod}\p{M}\p{Cf}]*)?$/u;
const GRAMMAR = /^(n|v|vb|adj|adv|prep|pl|m|f|noun|verb|adjective|adverb|x ?\d|\d+)\.?$/i;

/** A word without the quotes, notes and punctuation that stood round it. "forward(s)" gives two words. */
export function tidyWord(raw: string): Tidied {
  if (/^\p{L}+$/u.test(raw)) return { words: [raw] };
  const [, before, word = '', after] = PICTURED.exec(raw) ?? [];
  if (before || after) return { ...tidyWord(word), emoji: before ?? after };
  const text = trimEdges(
    raw
      .replace(/(\p{L})[´`] ?(?=\p{L})/gu, "$1'")
      .replace(/\s*_{2,}\P{L}*$/u, (line, at) => (at > 0 ? '' : line)),
  );

  const [, stem, ending] = ENDING.exec(text) ?? [];
  const choices = stem ? [stem, stem + ending] : text.split(/ ?\/ ?/);
  if (choices.length > 1 && choices.every((choice) => /^[\p{L}\p{M}'’-]{2,}$/u.test(choice))) {
    const message = `${quote(text)} was read as ${choices.map(quote).join(' and ')}.`;
    return { words: choices, change: { code: 'split-word', message } };
  }

  let bare = text;
  for (let depth = 0; depth < 3; depth++) bare = bare.replace(/\([^()]*\)|\[[^[\]]*\]/g, '');
  bare = trimEdges(bare);
  if (bare === text) return { words: [text] };
  if (!hasLetter(bare)) return { words: [trimEdges(text.replace(/[()[\]]/g, ''))] };
  const note = /^[^()[\]]+ \(([^()]+)\)$/.exec(text)?.[1];
  if (note && !GRAMMAR.test(note)) return { words: [bare], note };
  return {
    words: [bare],
    change: {
      code: 'note-removed',
      message: `${quote(text)} was read as ${quote(bare)}.`,
      ...(note && { minor: true }),
    },
  };
}

function trimEdges(raw: string): string {
  const text = raw
    .replace(/\s+/g, ' ')
    .replace(/^[\s"“”„«»*_,;:.…¿¡•]+|[\s"“”«»*_,;:!?…†‡✓✔✗✘•·●○▪■◆★☆^#~。、]+$| [-–—]+$/g, '')
    .replace(/^['‘`](.+)['’`]\.?$/, '$1');
  // "Mr." and "a.m." keep their full stops.
  if (/^(Mrs?|Ms|Dr|St|etc|(\p{L}\.)+\p{L})\.$/u.test(text)) return text;
  return text.replace(/[\s."”»'’!?*]*\.$/, '').trim();
}

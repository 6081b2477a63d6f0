import { languageTag } from '../list/language';
import { checkCount, type Reading, type Row } from '../reading';
import { readColumns } from '../tables/read-columns';
import { walkXml } from './xml';

type Side = { text: string; comment: string; example: string };

/** Version 2 has entry/translation/text. Version 1 has e/o for the word and e/t for each translation. */
const ENTRY = ['entry', 'e'];
const SIDE = ['translation', 'o', 't'];

/** Reads the vocabulary files of KHangMan, Parley and KWordQuiz. Each language is a column. */
export function readKvtml(xml: string, reading: Reading): void {
  const entries: { line: number; sides: Side[] }[] = [];
  const languages: string[] = [];
  const path: string[] = [];
  const lines = entryLines(xml);
  let side: Side | undefined;
  let title = '';

  walkXml(xml.replace(/<!DOCTYPE[^[>]{0,500}\[[^\]]{0,20000}\]\s*>/, ''), {
    open(name, attribute) {
      const parent = path[path.length - 1] ?? '';
      path.push(name);
      if (name === 'kvtml') title = attribute('title') ?? '';
      if (ENTRY.includes(name) && (parent === 'entries' || parent === 'kvtml')) {
        checkCount(entries.push({ line: lines[entries.length] ?? 1, sides: [] }));
      }
      const sides = entries[entries.length - 1]?.sides;
      if (!sides || !SIDE.includes(name) || !ENTRY.includes(parent)) return;
      const id = Number(attribute('id') ?? sides.length);
      const index = Number.isInteger(id) && id >= 0 && id < 20 ? id : sides.length;
      side = sides[index] = { text: '', comment: attribute('r') ?? '', example: attribute('x') ?? '' };
      if (entries.length === 1) languages[index] ??= attribute('l') ?? '';
    },
    close() {
      if (SIDE.includes(path.pop() ?? '')) side = undefined;
    },
    text(text) {
      const [parent, name] = path.slice(-2);
      if (parent === 'information' && name === 'title') title += text;
      else if (parent === 'identifier' && name === 'locale') languages.push(text);
      else if (side && (name === 'o' || name === 't')) side.text += text;
      else if (
        side &&
        parent === 'translation' &&
        (name === 'text' || name === 'comment' || name === 'example')
      ) {
        side[name] += text;
      }
    },
  });

  const width = Math.min(
    20,
    entries.reduce((most, { sides }) => Math.max(most, sides.length), 1),
  );
  const names = Array.from({ length: width }, (_, index) => languages[index] || `Column ${index + 1}`);
  const wanted = reading.options.column;
  const word = Math.max(
    0,
    typeof wanted === 'number' ? Math.min(wanted, width - 1) : names.indexOf(wanted ?? ''),
  );
  const rows = entries.map(({ line, sides }): Row => {
    const clue = sides[word]?.comment.trim() || sides[word === 0 ? 1 : 0]?.text;
    return { line, cells: [sides[word]?.text ?? '', clue ?? '', sides[word]?.example ?? ''] };
  });
  reading.title = title.trim().slice(0, 80) || undefined;
  reading.language = languageTag(languages[word] ?? '');
  readColumns(rows, [{ word: 0, clue: 1, sentence: 2 }], reading);
  if (width > 1) reading.columns = { names, chosen: word };
}

/** The line of each entry. The parser can count lines too, but from the top every time. */
function entryLines(xml: string): number[] {
  const lines: number[] = [];
  xml.split('\n').forEach((text, index) => {
    for (let count = text.match(/<(entry|e)([\s>]|$)/g)?.length ?? 0; count > 0; count--)
      lines.push(index + 1);
  });
  return lines;
}

import { cleanText, lastOf } from '../clean-text';
import { checkCount, type Line } from '../reading';
import type { MergedRow } from '../tables/merged-cells';
import { damagedFile } from './file-kind';
import { isOn, walkPart } from './xml';
import type { Parts } from './zip';

/** A table's rows, each cell being its paragraphs. */
export type WordTable = (Omit<MergedRow, 'cells'> & { cells: string[][] })[];

type Unseen = 'hidden' | 'struck';

export type WordDocument = { paragraphs: Line[]; tables: WordTable[]; unseen: (Line & { cause: Unseen })[] };

type Paragraph = {
  /** A heading or list item is given the mark that it would have in plain text. */
  prefix: string;
  text: string;
  hidden: string;
  struck: string;
  /** What its style does to all its text. */
  unseen?: Unseen;
  /** Its end was deleted or hidden, so the next paragraph carries on from it. */
  isJoined?: boolean;
};

/** Tracked deletions, earlier formats, a text box's second copy, tab stops and pronunciation guides. */
const NOT_TEXT = ['del', 'moveFrom', 'pPrChange', 'rPrChange', 'tcPrChange', 'Fallback', 'tabs', 'rt'];
const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
const UNSEEN = new Map<string, Unseen>([
  ['vanish', 'hidden'],
  ['strike', 'struck'],
  ['dstrike', 'struck'],
]);
/** Word names its styles in the author's language, with the accented letters taken out. */
const HEADING_STYLE =
  /^(heading|title|subtitle|titre|t.?tulo|titolo|titel|.?berschrift|kop\d|rubrik|overskrift)/i;
/** Word allows no more columns than this. */
const MAX_SPAN = 63;

/** A Word file as its reader sees it, with tracked changes accepted. */
export function documentOf(parts: Parts): WordDocument {
  const body = parts[Object.keys(parts).find((name) => /^word\/document\d*\.xml$/.test(name)) ?? ''];
  if (!body) throw damagedFile();
  const styles = unseenStyles(parts['word/styles.xml']);
  const document: WordDocument = { paragraphs: [], tables: [], unseen: [] };
  const tables: WordTable[] = [];
  /** A text box puts paragraphs inside a paragraph. */
  const paragraphs: Paragraph[] = [];
  const path: string[] = [];
  let carried: Paragraph | undefined;
  let unseen: Unseen | undefined;
  let line = 0;
  let skipped = 0;

  function endParagraph(paragraph: Paragraph): void {
    const cells = lastOf(lastOf(tables))?.cells;
    for (const cause of ['hidden', 'struck'] as const) {
      if (paragraph[cause].trim())
        document.unseen.push({ cause, line: cells ? line : line + 1, text: cleanText(paragraph[cause]) });
    }
    for (const piece of cleanText(paragraph.text).split('\n')) {
      if (cells) lastOf(cells)?.push(piece);
      else
        checkCount(
          document.paragraphs.push({ line: ++line, text: piece.trim() && paragraph.prefix + piece }),
        );
    }
  }

  function openInParagraph(name: string, value: string | undefined, paragraph: Paragraph): void {
    if (name === 'r') unseen = paragraph.unseen;
    else if (name === 'rStyle') unseen = styles.get(value) ?? unseen;
    else if (UNSEEN.has(name))
      unseen = isOn(value) ? UNSEEN.get(name) : unseen === UNSEEN.get(name) ? undefined : unseen;
    else if (name === 'numPr') paragraph.prefix ||= '• ';
    else if (name === 'numId' && value === '0' && paragraph.prefix === '• ') paragraph.prefix = '';
    else if (name === 'pStyle') {
      paragraph.unseen = styles.get(value);
      paragraph.prefix = HEADING_STYLE.test(value ?? '')
        ? '# '
        : /^List(Bullet|Number)/.test(value ?? '')
          ? '• '
          : '';
    } else paragraph[unseen ?? 'text'] += CHARACTERS.get(name) ?? '';
  }

  walkPart(body, {
    open(name, attribute) {
      const paragraph = lastOf(paragraphs);
      const isOnMark = lastOf(path) === 'rPr' && path[path.length - 2] === 'pPr';
      if (paragraph && isOnMark && skipped === 0 && (name === 'del' || name === 'moveFrom'))
        paragraph.isJoined = true;
      path.push(name);
      if (NOT_TEXT.includes(name)) skipped++;
      if (skipped > 0) return;
      const table = lastOf(tables);
      if (name === 'tbl') tables.push([]);
      else if (name === 'tr') checkCount(table?.push({ line: ++line, cells: [], spans: [] }) ?? 0);
      else if (name === 'p') {
        paragraphs.push(carried ?? { prefix: '', text: '', hidden: '', struck: '' });
        carried = undefined;
      } else if (table && /^(tc|gridSpan|gridBefore|vMerge)$/.test(name))
        openInRow(name, attribute('val'), table);
      else if (paragraph)
        openInParagraph(name, name === 't' || name === 'r' ? undefined : attribute('val'), paragraph);
    },
    close(name) {
      path.pop();
      if (NOT_TEXT.includes(name)) skipped--;
      else if (skipped > 0) return;
      else if (name === 'tbl') document.tables.push(tables.pop() ?? []);
      else if (name === 'p') {
        const paragraph = paragraphs.pop() as Paragraph;
        if (paragraph.isJoined) carried = { ...paragraph, isJoined: false };
        else endParagraph(paragraph);
      } else if (name === 'tc' || name === 'body') {
        if (carried) endParagraph(carried);
        carried = undefined;
        if (name === 'tc') padRow(lastOf(lastOf(tables)));
      }
    },
    text(text) {
      const paragraph = lastOf(paragraphs);
      if (paragraph && lastOf(path) === 't' && skipped === 0) paragraph[unseen ?? 'text'] += text;
    },
  });
  return document;
}

function openInRow(name: string, value: string | undefined, table: WordTable): void {
  const { cells = [], spans = [] } = lastOf(table) ?? {};
  const count = Math.min(Number(value) || 0, MAX_SPAN);
  const column = cells.length - 1;
  if (name === 'tc') cells.push([]);
  else if (name === 'gridSpan') spans.push({ column, width: count });
  else if (name === 'gridBefore') for (let blank = 0; blank < count; blank++) cells.push([]);
  // A cell merged downwards says the same of each row, unless it holds a whole list.
  else if (value !== 'restart') {
    const above = table[table.length - 2]?.cells[column]?.filter(Boolean);
    if (above?.length === 1) cells[column] = above;
  }
}

/** A cell merged across takes up every column that it covers. */
function padRow(row: WordTable[number] | undefined): void {
  const span = lastOf(row?.spans);
  while (row && span && row.cells.length < span.column + span.width) row.cells.push([]);
}

/** The styles that hide or cross out their text. */
function unseenStyles(part: Uint8Array | undefined): Map<string | undefined, Unseen | undefined> {
  const styles = new Map<string | undefined, Unseen | undefined>();
  let id: string | undefined;
  walkPart(part, {
    open(name, attribute) {
      if (name === 'style') id = attribute('styleId');
      else if (id && UNSEEN.has(name) && isOn(attribute('val'))) styles.set(id, UNSEEN.get(name));
    },
  });
  return styles;
}

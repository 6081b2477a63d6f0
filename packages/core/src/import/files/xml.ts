// @ts-expect-error saxen ships no types.
import { Parser } from 'saxen';
import { Refusal } from '../reading';
import { damagedFile } from './file-kind';

type Decode = (text: string) => string;

export type XmlVisitor = {
  /** Names come without their prefix. */
  open(name: string, attribute: (name: string) => string | undefined): void;
  close(name: string): void;
  text(text: string): void;
};

const NAMED: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
};

/** Only the built-in entities are expanded, so a document cannot define one that grows or fetches. */
export const decodeEntities: Decode = (text) =>
  text.replace(/&(#x[\da-f]{1,6}|#\d{1,7}|amp|lt|gt|quot|apos|nbsp);/gi, (entity, name: string) => {
    if (!name.startsWith('#')) return NAMED[name.toLowerCase()] ?? entity;
    const point = Number(name.toLowerCase().replace('#x', '0x').replace('#', ''));
    return point <= 0x10ffff ? String.fromCodePoint(point) : entity;
  });

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Walks XML without building a tree, and refuses it if it is broken. */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  const parser = new Parser();
  let depth = 0;
  parser.on('openTag', (name: string, attributes: () => Record<string, string>) => {
    depth++;
    visitor.open(localName(name), (wanted) => {
      const found = Object.entries(attributes() || {}).find(([key]) => localName(key) === wanted);
      return found && decodeEntities(found[1]);
    });
  });
  parser.on('closeTag', (name: string) => {
    depth--;
    visitor.close(localName(name));
  });
  parser.on('text', (text: string) => visitor.text(decodeEntities(text)));
  parser.on('cdata', (text: string) => visitor.text(text));
  try {
    parser.parse(xml);
  } catch (error) {
    throw error instanceof Refusal ? error : damagedFile();
  }
  if (depth !== 0) throw damagedFile();
}

import { decodeXML } from 'entities/decode';
// @ts-expect-error saxen ships no types.
import { Parser } from 'saxen';
import { Refusal } from '../reading';
import { damagedFile } from './file-kind';

export type XmlVisitor = {
  /** Names come without their prefix. */
  open(name: string, attribute: (name: string) => string | undefined): void;
  close?(name: string): void;
  text?(text: string): void;
};

function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/**
 * Walks XML without building a tree, and refuses it if it is broken. Only the built-in entities are expanded,
 * so a document cannot define one that grows or fetches.
 */
export function walkXml(xml: string, visitor: XmlVisitor): void {
  const parser = new Parser();
  let depth = 0;
  parser.on('openTag', (name: string, attributes: () => Record<string, string>) => {
    depth++;
    visitor.open(localName(name), (wanted) => {
      const found = Object.entries(attributes() || {}).find(([key]) => localName(key) === wanted);
      return found && decodeXML(found[1]);
    });
  });
  parser.on('closeTag', (name: string) => {
    depth--;
    visitor.close?.(localName(name));
  });
  parser.on('text', (text: string) => visitor.text?.(decodeXML(text)));
  parser.on('cdata', (text: string) => visitor.text?.(text));
  try {
    parser.parse(xml);
  } catch (error) {
    throw error instanceof Refusal ? error : damagedFile();
  }
  if (depth !== 0) throw damagedFile();
}

/** Walks one part of an Office file. A missing part is empty. */
export function walkPart(part: Uint8Array | undefined, visitor: XmlVisitor): void {
  if (part) walkXml(new TextDecoder().decode(part), visitor);
}

/** Office writes a setting that is on as a bare element, or with the value 1, true or on. */
export function isOn(value = '1'): boolean {
  return ['1', 'true', 'on'].includes(value);
}

import { decodeEntities } from '../files/xml';

const TAG =
  /<\/?(?:b|i|u|em|strong|span|font|a|sub|sup|small|ruby|img|(br|div|p|li|ul|ol|hr))(?:\s[^<>]{0,2000})?\/?>/gi;

/** Text without a flashcard's HTML, sounds and cloze marks. */
export function withoutMarkup(text: string): string {
  if (!/[<&[{]/.test(text)) return text;
  return decodeEntities(text.replace(TAG, (_, block) => (block ? ' ' : '')))
    .replace(/\[sound:[^\]]{0,200}\]/g, '')
    .replace(/\{\{c\d+::([^:}]{0,300})(?:::[^}]{0,300})?\}\}/g, '$1');
}

/** A cell's text on one line, without the apostrophe that stops a spreadsheet taking it for a formula. */
export function cellText(cell: string, isExact = false): string {
  const text = cell.replace(/^'(?='*\s*[=+\-@＝＋－＠])/, '');
  return (isExact ? text : withoutMarkup(text).replace(/^="(.*)"$/, '$1')).replace(/\s+/g, ' ').trim();
}

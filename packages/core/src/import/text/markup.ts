import { decodeHTMLStrict } from 'entities/decode';
import { cleanText } from '../clean-text';

const TAG =
  /<\/?(?:b|i|u|em|strong|span|font|a|sub|sup|small|ruby|img|(br|div|p|li|ul|ol|hr))(?:\s[^<>]{0,2000})?\/?>/gi;

/** Text without Markdown's bold, or a flashcard's HTML, sounds and cloze marks. */
export function withoutMarkup(text: string): string {
  if (!/[<&[{*]/.test(text)) return text;
  return cleanText(decodeHTMLStrict(text.replace(TAG, (_, block) => (block ? ' ' : ''))))
    .replace(/\*\*(\p{L}[^*]{0,200})\*\*/gu, '$1')
    .replace(/\[sound:[^\]]{0,200}\]/g, '')
    .replace(/\{\{c\d+::([^:}]{0,300})(?:::[^}]{0,300})?\}\}/g, '$1');
}

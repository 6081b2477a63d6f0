import { alphabetOf } from './alphabets';

const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm';

/** The letter rows of each language's usual keyboard, where that is not plain QWERTY. */
const ROWS: Readonly<Record<string, string>> = {
  es: 'qwertyuiop asdfghjklñ zxcvbnm',
  fr: 'azertyuiop qsdfghjklm wxcvbn',
  de: 'qwertzuiopü asdfghjklöä yxcvbnmß',
  cs: 'ěščřžýáíé qwertzuiopú asdfghjklů yxcvbnm',
  sv: 'qwertyuiopå asdfghjklöä zxcvbnm',
  fi: 'qwertyuiopå asdfghjklöä zxcvbnm',
  da: 'qwertyuiopå asdfghjklæø zxcvbnm',
  nb: 'qwertyuiopå asdfghjkløæ zxcvbnm',
  is: 'qwertyuiopð asdfghjklæö zxcvbnmþ',
  tr: 'qwertyuıopğü asdfghjklşi zxcvbnmöç',
  el: 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбюё',
  uk: 'йцукенгшщзхї фівапролджє ячсмитьбюґ',
  he: 'קראטופ שדגכעיחל זסבהנמצת',
  ar: 'ضصثقفغعهخحج شسيبلاتنمكط ذءرىةوزظد',
};

/** `keys` in keyboard rows, each from left to right. Keys that the keyboard lacks follow in rows of ten. */
export function keyboardRows(keys: readonly string[], language: string): string[][] {
  const layout = ROWS[alphabetOf(language)?.language ?? ''] ?? QWERTY;
  const rows = layout.split(' ').map((row) => [...row].filter((key) => keys.includes(key)));
  const placed = rows.flat();
  const rest = keys.filter((key) => !placed.includes(key));
  while (rest.length > 0) rows.push(rest.splice(0, 10));
  return rows.filter((row) => row.length > 0);
}

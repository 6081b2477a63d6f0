// Writes the names of the emoji that the list maker offers, from Emojibase's far larger tables.
import { createRequire } from 'node:module';
import { fromRoot } from './root.mjs';
import { writeIfChanged } from './write-if-changed.mjs';

/** Older tablets draw later emoji as empty boxes. */
const NEWEST_VERSION = 12;

/** By Emojibase's group numbers. Flags are left out, since Windows draws them as letters. */
const KINDS = [
  [3, 'Animals and nature'],
  [4, 'Food and drink'],
  [0, 'Faces and feelings'],
  [1, 'People and the body'],
  [5, 'Travel, places and weather'],
  [6, 'Games and sport'],
  [7, 'Things'],
  [8, 'Signs, numbers and colours'],
];

/** A rude gesture, and the man's and woman's forms of a picture that is there already. */
const LEFT_OUT = /\u{1F595}|\u200D[\u2640\u2642]/u;

export function generatePictures() {
  const all = createRequire(import.meta.url)('emojibase-data/en/data.json')
    .filter(({ version, emoji }) => version <= NEWEST_VERSION && !LEFT_OUT.test(emoji))
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  // Emojibase adds a variation selector even where the character is a picture without one.
  const rowOf = ({ emoji, label, tags = [] }) => [
    emoji.replace(/^(\p{Emoji_Presentation})\uFE0F$/u, '$1'),
    label,
    tags.filter((tag) => !label.split(' ').includes(tag)).join(' '),
  ];
  const kinds = KINDS.map(([number, title]) => ({
    title,
    pictures: all.filter(({ group }) => group === number).map(rowOf),
  }));
  writeIfChanged(
    fromRoot('apps/demo/src/teacher/pictures/generated/kinds.ts'),
    `// Written by scripts/generate-pictures.mjs.
import type { PictureKind } from '../search';
export const KINDS: readonly PictureKind[] = JSON.parse(${JSON.stringify(JSON.stringify(kinds))});\n`,
  );
}

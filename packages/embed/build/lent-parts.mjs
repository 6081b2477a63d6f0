// What play.html holds for the flower, and lends to the view of any other game, which is then a third smaller.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fromRoot } from '../../../scripts/root.mjs';

/** Files whose every export is lent. */
const LENT = {
  react: [
    ...['GameFrame.tsx', 'useRoot.ts', 'Button.tsx', 'PictureButton.tsx'].map((name) => `frame/${name}`),
    ...['ReadAloud.tsx', 'useReadAloud.ts', 'useSpeech.ts', 'useVoices.ts'].map((name) => `speech/${name}`),
    ...['word/Word.tsx', 'word/Clue.tsx', 'word/cells.ts', 'picker/LetterPicker.tsx', 'garden/Scene.tsx'],
  ],
  core: [
    ...['alphabets', 'fold', 'cells', 'picker-keys', 'key-layout'].map((name) => `letters/${name}.ts`),
    ...['words/word-list.ts', 'words/blank-word.ts'],
  ],
};

const FILES = Object.entries(LENT).flatMap(([name, files]) =>
  files.map((file) => fromRoot('packages', name, 'src', file)),
);

const exportsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^export (?:const|function) (\w+)/gm)].map(([, name]) => name);

/** Source that declares `lentParts`. */
export function importLentParts() {
  const imports = FILES.map((file) => `import { ${exportsOf(file)} } from ${JSON.stringify(file)};`);
  return `${imports.join('')} const lentParts = { ${FILES.flatMap(exportsOf)} };`;
}

/** An esbuild plugin that takes those exports from the page. */
export const BORROW_PARTS = {
  name: 'borrow-parts',
  setup({ onLoad }) {
    onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
      if (!FILES.includes(path)) return undefined;
      const from = JSON.stringify(fromRoot('packages/embed/src/folder/script-value'));
      const contents = `import { borrowed } from ${from}; export const { ${exportsOf(path)} } = borrowed();`;
      return { contents, resolveDir: dirname(path) };
    });
  },
};

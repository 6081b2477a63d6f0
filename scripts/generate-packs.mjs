// Turns the files in packages/core/src/packs/data, which people edit, into modules, which bundlers can split.
import { readFileSync } from 'node:fs';
import { fromRoot } from './root.mjs';
import { writeIfChanged } from './write-if-changed.mjs';

const LEVELS = ['easy', 'medium', 'hard'];

const SCHOOL_LISTS = [
  ['dolch-pre-primer', 'dolchPrePrimer', 'Dolch pre-primer', '🐣', 'en-US'],
  ['dolch-primer', 'dolchPrimer', 'Dolch primer', '🐥', 'en-US'],
  ['dolch-grade-1', 'dolchGrade1', 'Dolch grade 1', '🍎', 'en-US'],
  ['dolch-grade-2', 'dolchGrade2', 'Dolch grade 2', '🎈', 'en-US'],
  ['dolch-grade-3', 'dolchGrade3', 'Dolch grade 3', '🚂', 'en-US'],
  ['dolch-nouns', 'dolchNouns', 'Dolch nouns', '🧸', 'en-US'],
  ['england-year-1', 'englandYear1', 'England Year 1', '🐞', 'en-GB'],
  ['england-year-2', 'englandYear2', 'England Year 2', '🦔', 'en-GB'],
  ['england-years-3-4', 'englandYears3And4', 'England Years 3 and 4', '🏰', 'en-GB'],
  ['england-years-5-6', 'englandYears5And6', 'England Years 5 and 6', '🚀', 'en-GB'],
];

const packs = (path) => fromRoot('packages/core/src/packs', path);

const lines = (name) =>
  readFileSync(packs(`data/${name}`), 'utf8')
    .split(/\r?\n/)
    .map((line) => line.trim())
    .filter(Boolean);

function table(name) {
  const [header, ...rows] = lines(name).map((line) => line.split('\t'));
  return rows.map((row) =>
    Object.fromEntries(row.map((cell, i) => [header[i], cell]).filter(([, cell]) => cell)),
  );
}

/** Sorted words, each as a digit for the letters shared with the word before, then the rest: `0car3pet`. */
function frontCode(words) {
  return [...words]
    .sort()
    .map((word, i, sorted) => {
      let shared = 0;
      while (shared < 9 && shared < word.length - 1 && word[shared] === sorted[i - 1]?.[shared]) shared++;
      return shared + word.slice(shared);
    })
    .join('');
}

function write(name, source) {
  const path = packs(`generated/${name}.ts`);
  const text = `// Written by scripts/generate-packs.mjs. Edit the files in ../data instead.\n${source}\n`;
  writeIfChanged(path, text);
}

const json = JSON.stringify;
const typeImport = (name) => `import type { ${name} } from '../../words/word-list';\n`;

export function generatePacks() {
  const byLevel = LEVELS.map((level) =>
    table(`dictionary-${level}.tsv`).map((entry) => ({ ...entry, level })),
  );
  const known = new Map(
    [...byLevel.flat(), ...table('school-words.tsv')].map((entry) => [entry.word, entry]),
  );
  const catalog = [];

  function writePack([id, name, title, emoji, language], size, words, imports = '') {
    const list = `{ title: ${json(title)}, language: ${json(language)}, words: ${words} }`;
    write(id, `${typeImport('WordList')}${imports}export const ${name}: WordList = ${list};`);
    catalog.push({ id, name, title, emoji, size });
  }

  LEVELS.forEach((level, i) => {
    const source = `export const ${level}: readonly WordEntry[] = ${json(byLevel[i])};`;
    write(`dictionary-${level}`, typeImport('WordEntry') + source);
  });
  const bare = byLevel.map((entries) => frontCode(entries.map(({ word }) => word)));
  write('bare-words', `export const BARE_WORDS: readonly string[] = ${json(bare)};`);
  const pictured = byLevel[0].filter(({ word, emoji }) => emoji && word.length <= 4);
  write(
    'pictured-words',
    `${typeImport('WordEntry')}/** For the youngest: the dictionary's easy words of up to four letters that have a picture. */
export const picturedWords: readonly WordEntry[] = ${json(pictured)};`,
  );

  writePack(
    ['dictionary', 'dictionary', 'All sorts of words', '🌼', 'en'],
    byLevel.flat().length,
    '/* @__PURE__ */ easy.concat(medium, hard)',
    LEVELS.map((level) => `import { ${level} } from './dictionary-${level}';\n`).join(''),
  );

  const animals = table('animals.tsv').map((entry) => ({
    ...entry,
    sentence: known.get(entry.word)?.sentence,
  }));
  writePack(['animals', 'animals', 'Animals', '🦊', 'en'], animals.length, json(animals));

  for (const pack of SCHOOL_LISTS) {
    const entries = lines(`lists/${pack[0]}.txt`).map((word) => {
      if (!known.has(word)) throw new Error(`"${word}" in ${pack[0]}.txt needs a row in school-words.tsv.`);
      return { ...known.get(word), level: undefined };
    });
    writePack(pack, entries.length, json(entries));
  }

  const loaders = catalog.map(
    ({ id, name }) => `  ${json(id)}: async () => (await import('./${id}')).${name},`,
  );
  write(
    'catalog',
    `${typeImport('WordList')}export const CATALOG = ${json(catalog, ['id', 'title', 'emoji', 'size'])};
export const LOADERS: Readonly<Record<string, () => Promise<WordList>>> = {\n${loaders.join('\n')}\n};`,
  );
}

// Prints the figures in docs/maintainers/sounds.md: how many words splitSounds answers for, and how well it agrees with its sources.
import { importSource } from './sounds/import-source.mjs';
import { convert } from './sounds/other-accent.mjs';
import { bare, outline } from './sounds/phones.mjs';
import { pronounce } from './sounds/pronounce.mjs';
import { variantsOf } from './sounds/sources.mjs';
import { BUILT_IN, chooseWords, wordsAt } from './sounds/vocabulary.mjs';

const { splitSounds } = await importSource('index.ts');
const { isKnownWord, readingsOf } = await importSource('readings.ts');

function report(name, words, isCounted) {
  const count = words.filter(isCounted).length;
  console.log(`${name}: ${count} of ${words.length}, ${((100 * count) / words.length).toFixed(1)}%`);
}

const known = chooseWords().filter(isKnownWord);
const commonest = [...new Set(wordsAt(10, 20))];
for (const accent of ['GB', 'US']) {
  const isAnswered = (word) => splitSounds(word, { language: `en-${accent}` });
  report(`${accent}, built-in words answered`, [...BUILT_IN], isAnswered);
  report(`${accent}, commonest words answered`, commonest, isAnswered);

  const inSource = known.filter((word) => variantsOf(word, accent).length > 0);
  const shipped = (word) => readingsOf(word, accent)[0].reduce((said, { sound }) => said + sound, '');
  report(`${accent}, every sound as in the source`, inSource, (word) =>
    variantsOf(word, accent).some((phones) => phones.map(bare).join('') === shipped(word)),
  );
  for (const from of ['source', 'parts', 'other accent', 'own'])
    report(`${accent}, taken from: ${from}`, known, (word) => pronounce(word, accent).from === from);
}

// The conversion is used only where Britfone lacks a word, so it is tried here on words that Britfone has.
const inBoth = known.filter((word) =>
  ['GB', 'US'].every((accent) => pronounce(word, accent).from === 'source'),
);
const converted = (word) => convert(word, pronounce(word, 'US').readings[0], 'GB');
report('American converted to British, as in Britfone but for weak vowels', inBoth, (word) =>
  variantsOf(word, 'GB').some((phones) => outline(phones) === outline(converted(word))),
);

// Whether a word shows what its group says that it shows. docs/maintainers/content.md lists the checks.
import { CALENDAR, CONTRACTIONS, isSightWord, NUMBERS } from './curriculum.mjs';
import { isWord } from './spellings.mjs';

/** The positions in the word of the letters in brackets. */
export function markedPositions(focus) {
  const positions = [];
  let isMarked = false;
  let position = 0;
  for (const letter of focus) {
    if (letter === '[' || letter === ']') isMarked = letter === '[';
    else if (isMarked) positions.push(position++);
    else position++;
  }
  return positions;
}

/** The word's sounds, each with the positions of its letters; undefined if they are not known. */
export function placedSounds(word, { splitSounds, language }) {
  let next = 0;
  return splitSounds(word, { language })?.map((piece) => ({
    ...piece,
    positions: [...piece.letters].map(() => next++),
  }));
}

export const markedLetters = (focus) =>
  focus
    .toLowerCase()
    .match(/(?<=\[)[^\]]+/g)
    .join('_');

/** The sound of every grapheme that the brackets touch. */
export function markedSound({ word, focus }, speech) {
  const marked = markedPositions(focus);
  return placedSounds(word, speech)
    ?.filter(({ positions }) => positions.some((position) => marked.includes(position)))
    .map(({ sound }) => sound)
    .join('');
}

/** The base word that a stem would have come from, for each way of joining an ending. */
function baseOf(stem, join) {
  if (join === 'add') return stem;
  if (join === 'double') return /(.)\1$/.test(stem) && stem.slice(0, -1);
  const swap = { 'drop-e': 'swap-e-', 'drop-le': 'swap-le-', 'y-to-i': 'swap-y-i' }[join] ?? join;
  const [kind, before, after = ''] = swap.split('-');
  return kind === 'swap' && stem.endsWith(after) && stem.slice(0, stem.length - after.length) + before;
}

function distance(a, b) {
  let row = [...b, ''].map((_, index) => index);
  for (const item of a) {
    const next = [row[0] + 1];
    b.forEach((other, i) =>
      next.push(Math.min(next[i] + 1, row[i + 1] + 1, row[i] + (item === other ? 0 : 1))),
    );
    row = next;
  }
  return row.at(-1);
}

function hasHomophone(word, week, speech) {
  const soundsOf = (text) => placedSounds(text, speech)?.flatMap(({ sound }) => sound || []);
  const own = soundsOf(word);
  return week.words.some((other) => {
    const theirs = other.word !== word && soundsOf(other.word);
    if (!own || !theirs) return false;
    return own.join('') === theirs.join('') || distance(own, theirs) <= (own.length > 3 ? 2 : 1);
  });
}

function passes(check, entry, week, speech) {
  const word = entry.word.toLowerCase();
  const isKnown = (text) => Boolean(text) && isWord(text, speech.language);
  if (check === 'tricky')
    return isSightWord(entry.word) || [...CALENDAR, ...CONTRACTIONS, ...NUMBERS].includes(entry.word);
  if (check === 'homophone') return hasHomophone(entry.word, week, speech);
  if (check === 'compound') return entry.focus.split(/[[\]]/).filter(isKnown).length === 2;
  if (check.endsWith('+')) {
    const prefix = check.slice(0, -1);
    return word.startsWith(prefix) && isKnown(word.slice(prefix.length).replace(/^-/, ''));
  }
  if (check.includes('+')) {
    const [join, endings] = check.split('+');
    return endings
      .split(',')
      .some((end) => word.endsWith(end) && isKnown(baseOf(word.slice(0, -end.length), join)));
  }
  const [, start, letters, end, sound] = /^(\^?)(.*?)(\$?)(?:=(.*))?$/.exec(check);
  if (letters.toLowerCase() !== markedLetters(entry.focus)) return false;
  if ((start && !entry.focus.startsWith('[')) || (end && !entry.focus.endsWith(']'))) return false;
  return sound === undefined || markedSound(entry, speech) === sound;
}

/** `speech` is `{ splitSounds, language }`. */
export const showsPattern = (entry, week, speech) =>
  entry.group.checks.some((check) => passes(check, entry, week, speech));

import { hasLetter } from '../../letters/graphemes';
import { isLongerThan, MAX_TEXT_LENGTH, MAX_WORD_LENGTH, MAX_WORDS } from '../../words/limits';
import type { WordEntry } from '../../words/word-list';
import { drop, quote, Refusal, setAside, tooManyWords, type Found, type Reading } from '../reading';
import { cleanText, tokensOf } from '../clean-text';
import { focusIn, focusOf } from './focus-of';
import { tidyWord, type Tidied } from './tidy-word';

type Doubt = Found['doubt'];

/** The finished entries, each word once and within the limits, and the line on which each was first found. */
export function collectWords(reading: Reading): { words: WordEntry[]; lines: number[] } {
  const byKey = new Map<string, WordEntry>();
  const lines: number[] = [];
  for (const found of inOrder(reading.found)) {
    const { line } = found;
    const text = cleanText(found.word).replace(/\s+/g, ' ').trim();
    const tidied: Tidied = found.exact || text.length > 1000 ? { words: [text] } : tidyWord(text);
    for (const word of tidied.words.map((each) => each.normalize())) {
      const warn = (doubt: Doubt, about = word): unknown =>
        doubt && reading.warnings.push({ ...doubt, line, word: about });
      if (!hasLetter(word) || /^#(N\/A|REF|VALUE|NAME|DIV\/0)/.test(word))
        drop(reading, 'no-letters', line, text);
      else if (isLongerThan(word, MAX_WORD_LENGTH)) drop(reading, 'word-too-long', line, text);
      else {
        const entry = entryOf(
          word,
          { ...found, clue: found.clue || tidied.note, emoji: found.emoji || tidied.emoji },
          warn,
        );
        const folded = word.toLowerCase().replace(/[’‘ʼ]/g, "'");
        const twin = byKey.get(folded);
        // "Polish" and "polish" are two words when each has a meaning of its own.
        const isOther =
          twin &&
          twin.word.toLowerCase() === word.toLowerCase() &&
          twin.word !== word &&
          (found.exact || (twin.clue && entry.clue && twin.clue !== entry.clue));
        const key = isOther ? `\n${word}` : folded;
        const earlier = byKey.get(key);
        if (earlier) {
          byKey.set(key, { ...entry, ...earlier });
          const lost = [
            entry.clue !== earlier.clue && earlier.clue && entry.clue,
            entry.sentence !== earlier.sentence && earlier.sentence && entry.sentence,
          ]
            .filter(Boolean)
            .join(' ');
          if (lost) drop(reading, 'duplicate', line, word, ` Its first clue was kept, and not “${lost}”.`);
          else setAside(reading, 'duplicate', line, word);
          continue;
        }
        if (lines.push(line) > MAX_WORDS) throw tooManyWords();
        byKey.set(key, entry);
        warn(
          found.doubt ??
            (word === tidied.words[0] ? tidied.change : undefined) ??
            (found.exact ? undefined : doubtAbout(word)),
        );
        if (found.clue && tidied.note)
          warn({ code: 'note-removed', message: `${quote(text)} was read as ${quote(word)}.` });
      }
    }
  }
  if (byKey.size === 0) throw noWords(reading);
  return { words: [...byKey.values()], lines };
}

/** A numbered list that was printed in columns comes to us row by row, so each run of numbers is sorted. */
function inOrder(found: Found[]): Found[] {
  const runs: Found[][] = [];
  const seen = new Set<number | undefined>();
  const hasSeveralLists = found.filter(({ order }) => order === 1).length > 1;
  for (const each of found) {
    const { order } = each;
    const startsAgain = seen.has(order) || (order === 1 && hasSeveralLists);
    if (runs.length === 0 || startsAgain || order === undefined || seen.has(undefined)) {
      runs.push([]);
      seen.clear();
    }
    runs[runs.length - 1]?.push(each);
    seen.add(order);
  }
  return runs.flatMap((run) => run.sort((a, b) => (a.order ?? 0) - (b.order ?? 0)));
}

function entryOf(word: string, found: Found, warn: (doubt: Doubt) => unknown): WordEntry {
  const entry: WordEntry = { word };
  if (found.level) entry.level = found.level;
  for (const part of ['clue', 'sentence', 'emoji', 'group', 'translation'] as const) {
    const text = cleanText(found[part] ?? '')
      .replace(/\s+/g, ' ')
      .trim();
    if (!text) continue;
    entry[part] = withinLimit(text);
    if (entry[part] !== text)
      warn({
        code: 'text-too-long',
        message: `The ${part} for ${quote(word)} was cut to the limit of 300 characters.`,
      });
  }
  const focus = (found.focus && focusOf(word, cleanText(found.focus))) || focusIn(found.marked ?? '', word);
  if (focus) entry.focus = focus;
  else if (found.focus)
    warn({
      code: 'focus-unused',
      message: `The focus ${quote(found.focus)} does not mark one place in ${quote(word)}, so it was not used.`,
    });
  return entry;
}

/** A clue, sentence or rule, cut short if it is over the limit. */
export function withinLimit(text: string): string {
  if (!isLongerThan(text, MAX_TEXT_LENGTH)) return text;
  return `${[...text.slice(0, MAX_TEXT_LENGTH * 2)].slice(0, MAX_TEXT_LENGTH - 1).join('')}…`;
}

function doubtAbout(word: string): Doubt {
  if (/\ufffd|\p{L}\?+\p{L}/u.test(word)) {
    return {
      code: 'lost-letters',
      message: `${quote(word)} seems to have lost a letter when the file was saved.`,
    };
  }
  if (
    /[^\p{L}\p{M}\p{Cf} '’‘ʼ.·・-]/u.test(word) ||
    /\p{sc=Latn}\p{sc=Cyrl}|\p{sc=Cyrl}\p{sc=Latn}/u.test(word)
  ) {
    return {
      code: 'odd-characters',
      message: `${quote(word)} holds a number, a symbol or mixed alphabets. Check that it is one word.`,
    };
  }
  if (tokensOf(word).length > 3)
    return {
      code: 'long-phrase',
      message: `${quote(word)} was kept whole, but it may be several words or a note.`,
    };
  return undefined;
}

function noWords({ warnings }: Reading): Refusal {
  const dropped =
    warnings.find(({ code }) => code === 'word-too-long') ?? warnings.find((warning) => warning.dropped);
  const cause = dropped ? ` Line ${dropped.line}: ${dropped.message}` : '';
  return new Refusal(
    dropped?.code === 'word-too-long' ? 'word-too-long' : 'no-words',
    `No words were found.${cause} Put one word on each line, or commas between them.`,
  );
}

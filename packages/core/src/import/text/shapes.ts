import { hasLetter } from '../../letters/graphemes';
import { tokensOf } from '../clean-text';
import { checkCount, quote } from '../reading';
import { asideOf, isSignOff } from './asides';
import type { Item } from './items';
import { isLabel, isSection, namesAdvice, ruleIn } from './labels';
import { unmark } from './markers';
import { labelledPart, pairPart, type PairHabit } from './pair-shapes';
import { describe, isSentence, pairOf } from './pairs';
import { entryPart, rowPart, textPart, type Part } from './part';
import { hasGlue } from './spaces';
import { sentencesOf, splitAtCommas, wordRow } from './word-row';

/** "hop + ing = hopping", or the other way round. */
const WORD_SUM = /^(?<sum>[^=→>:]{1,40}\+[^=→>]{1,40}?) ?(?:=>?|→|-+>) ?(?<word>[\p{L}'’-]+)\.?$/u;
const WORD_THEN_SUM = /^(?<word>[\p{L}'’-]+) ?= ?(?<sum>[\p{L}'’ -]+\+[\p{L}'’ +-]+)$/u;
const CONTRACTION = /^(?<sum>\p{L}+ \p{L}+|cannot) ?(?:=|→|->) ?(?<word>\p{L}+['’]\p{L}+)$/u;
/** The national tests' script. */
const ANNOUNCED = /^(?<sum>(?:Spelling \d+: )?The word is) (?<word>\S+)\.$/;
/** A word, then a sentence, and in a test script the word again. */
const WORD_THEN_SENTENCE =
  /^([\p{L}\p{M}'’-]+(?: \p{Ll}+)?)[.,*]? +(["“‘(].* .*["”’)]\.?|[\p{Lu}¿¡].*?[.!?]["”]?)(?: \1\.?)?$/u;

/** What an item is, going by its own shape. */
export function shapeOf(item: Item, habit: PairHabit): Part {
  const { text } = item;
  if (/^\p{L}+$/u.test(text)) return entryPart(item, { word: text });
  if (!hasLetter(text)) return textPart(item, text === '--' ? 'message' : 'no-letters');
  const isShort = text.length < 700;
  return (
    (item.isMarked ? undefined : asidePart(item, habit)) ??
    (isShort ? (workedWord(item) ?? wordWithSentence(item)) : undefined) ??
    separatedWords(item) ??
    pairPart(item, habit) ??
    paragraphPart(item) ??
    sentencePart(item) ??
    phrasePart(item)
  );
}

function asidePart(item: Item, habit: PairHabit): Part | undefined {
  const { text } = item;
  const aside = asideOf(text);
  if (aside === 'heading')
    return textPart({ ...item, text: text.replace(/^[#/=*[\s-]+|[#=*\]\s-]{1,120}$/g, '') || text }, aside);
  if (aside) return textPart(item, aside);
  return !habit.glossary.has(item) && ruleIn(text) ? textPart(item, 'rule') : undefined;
}

function paragraphPart(item: Item): Part | undefined {
  const texts = sentencesOf(item.text);
  if (texts.length < 2) return undefined;
  checkCount(texts.length);
  const sentences = texts.map((text, index) => {
    const sentence = { ...item, text, isAfterGap: item.isAfterGap && index === 0 };
    const isChat = isSignOff(text) || asideOf(text);
    return (!isChat && sentencePart(sentence)) || textPart(sentence, 'message');
  });
  return { ...textPart(item, 'message'), sentences };
}

function workedWord(item: Item): Part | undefined {
  const { text } = item;
  const { word, sum } =
    [WORD_SUM, WORD_THEN_SUM, CONTRACTION, ANNOUNCED].map((pattern) => pattern.exec(text)).find(Boolean)
      ?.groups ?? {};
  if (word) return entryPart(item, { word }, { after: sum });
  // The last line of "cat, / dog, / and fish."
  const last = /^and (\S+)\.$/.exec(text)?.[1];
  return last ? entryPart(item, { word: last }) : undefined;
}

function wordWithSentence(item: Item): Part | undefined {
  const [, word, beside = ''] = WORD_THEN_SENTENCE.exec(item.text) ?? [];
  // "Santa Claus - He comes at night." is a pair.
  if (!word || /^\p{L}+(:| [-–—=]) /u.test(beside)) return undefined;
  const details = describe(word, beside);
  // "Dear Jo, ..." has this shape too, so a capitalised word needs a sentence that uses it.
  const isSetOff = /^\p{Ll}\S*$/u.test(word) || (item.isMarked && /^\S+\. /.test(item.text));
  const isOwn = details.sentence
    ? !word.includes(' ') || /^\p{Ll}/u.test(word)
    : isSetOff && isSentence(beside) && !beside.startsWith('(');
  return isOwn ? entryPart(item, { word, ...details }) : undefined;
}

/** Three or more single words with the same mark between each. */
function separatedWords(item: Item): Part | undefined {
  const words = item.text.split(/ [/|&–—-] |\. /);
  return words.length > 2 && words.every((word) => /^[\p{L}'’]{2,}\.?$/u.test(word))
    ? rowPart(item, words)
    : undefined;
}

/** A sentence that lists words, with commas or after a label. */
function sentencePart(item: Item): Part | undefined {
  // A list copied from a program, or a sentence whose words have no commas.
  const text = item.text
    .replace(/^(?:(\w+) ?= ?)?\[(["'].*)\];?$/, (_, name, words) => (name ? `${name}: ${words}` : words))
    .replace(
      /^([^,:]{0,80}\b(?:[Ww]ords|[Ss]pellings)\b[^,:]{0,40} are) (?=(?:[\p{L}'’-]+ ){3,}[\p{L}'’-]+$)/u,
      '$1: ',
    );
  const row = wordRow(text);
  if (!row) {
    const pair = pairOf(text);
    return pair && labelledPart(item, pair);
  }
  const entries = row.words.map((word) => {
    const pair = pairOf(word);
    const message = `${quote(word)} was taken out of a longer sentence or phrase. Check that it belongs.`;
    return {
      ...(pair ? { word: pair.left, clue: pair.right } : { word: unmark(word).text }),
      ...(word === row.doubt && { doubt: { code: 'cut-from-phrase', message } }),
    };
  });
  return rowPart(item, [], { entries, before: row.before, after: row.after, isLabelled: row.isLabelled });
}

function phrasePart(item: Item): Part {
  const { text, isMarked } = item;
  const size = tokensOf(text.replace(/[([][^()[\]]*[)\]]/g, '')).length;
  const isCapital = /^[¿¡"“]?\p{Lu}/u.test(text);
  if (/:$/.test(text) && (size > 1 || !isMarked)) return textPart(item, size > 4 ? 'message' : 'heading');
  if (isSentence(text) && size > 3) return textPart(item, 'message');
  // A long row of words may well hold "words" or "spelling" among them.
  const isRow = !/[\d.:!]/.test(text) && (isCapital ? size > 8 && !hasGlue(text) : size > 3);
  const isNamed = size > 1 && (isCapital ? isLabel(text) || namesAdvice(text) : /words$/.test(text));
  if (isSection(text) || (isNamed && !isMarked && !isRow)) return textPart(item, 'heading');
  const pieces = /[,;|]/.test(text) ? splitAtCommas(text) : [];
  return pieces.length > 3 ? rowPart(item, pieces) : entryPart(item, { word: text });
}

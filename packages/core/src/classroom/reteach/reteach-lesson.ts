import { LearnEmError } from '../../errors';
import type { GameName } from '../../games/catalog';
import { sortBeds } from '../../games/sort/beds';
import type { Lesson } from '../../lesson/lesson';
import { baseLanguage } from '../../letters/alphabets';
import type { WordEntry } from '../../words/word-list';
import { causeNames } from '../cause-names';
import type { CauseSummary } from '../summary/causes';
import { collect } from '../summary/collect';
import { focusOn, missedPieces, wordsLike } from './alike-words';
import { TEACHING } from './teaching';
import { reteachTitle } from './title';

const MOST_MISSED = 8;
const LIST_LENGTH = 10;
/** A missed word may belong in none of the week's groups, and the sort needs some that do. */
const FEWEST_TAUGHT = 4;
const TEST_WORDS = 3;

/** The words that the most children missed. A lesson has one language, so it is the commonest misspelling's. */
function missedWords({ misspellings }: CauseSummary, language: string): string[] {
  const misses = misspellings
    .filter((misspelling) => misspelling.language === language)
    .flatMap(({ word, pupils }) => pupils.map(() => word));
  return [...collect(misses, (word) => word)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_MISSED)
    .map(([word]) => word);
}

function inTurn(piles: readonly WordEntry[][]): WordEntry[] {
  return piles
    .flatMap((pile) => pile.map((entry, turn) => ({ entry, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ entry }) => entry);
}

/** Takes from each of the sort's groups in turn, so that both sides of a rule are met. */
function pick(entries: readonly WordEntry[], count: number, taken: readonly string[]): WordEntry[] {
  const free = new Map(
    entries.filter(({ word }) => !taken.includes(word)).map((entry) => [entry.word, entry]),
  );
  return inTurn([...collect(free.values(), ({ group }) => group).values()]).slice(0, count);
}

function stepsFor(hasSort: boolean): Lesson['steps'] {
  const games: GameName[] = ['tiles', 'flower', 'practice', 'test'];
  return (hasSort ? ['sort' as const, ...games] : games).map((game) => ({ game }));
}

/**
 * A lesson for the children of one cause: their missed words, and then the scheme's week that teaches it, or
 * else words that share the missed letters.
 * `words` are those that they were set, which give their level and are never used as unseen test words.
 */
export async function reteachLesson(
  summary: CauseSummary,
  options: { words?: readonly string[] } = {},
): Promise<Lesson> {
  const language = summary?.misspellings?.[0]?.language;
  if (language === undefined || !(summary.cause in TEACHING)) {
    throw new LearnEmError('invalid-cause', 'Pass one of the causes that summariseClass gives.');
  }
  const { cause } = summary;
  const missed = missedWords(summary, language);
  const title = reteachTitle(causeNames[cause].name, language);
  if (baseLanguage(language) !== 'en') {
    return { list: { title, language, words: missed.map((word) => ({ word })) }, steps: stepsFor(false) };
  }

  const [{ chooseWeek, followsRule, weeksIn, weeksNear }, { findSentences }] = await Promise.all([
    import('./choose-week'),
    import('../../scheme/find-sentences'),
  ]);
  const [weeks, sentences] = await Promise.all([weeksIn(language), findSentences(missed, { language })]);
  const seen = [...new Set([...missed, ...(options.words ?? [])])];
  const near = weeksNear(seen, weeks);
  const pieces = missedPieces(summary, language).filter(({ word }) => missed.includes(word));
  const ruleWords = (some: typeof weeks): WordEntry[] =>
    some.flatMap(({ words }) => words.filter(followsRule));
  // A week on the same kind of mistake is no help if it is about other letters: -le, for a child who missed -er.
  const isAboutPieces = (week: (typeof weeks)[number]): boolean => {
    const entries = ruleWords([week]);
    const held = pieces.filter((piece) => wordsLike(piece, entries, language).length >= entries.length / 4);
    return pieces.length === 0 || held.length > pieces.length / 2;
  };
  const week = chooseWeek(cause, missed, near, isAboutPieces);
  const taught = week ? [...week.words, ...week.testWords] : [];
  const elsewhere = weeks.flatMap(({ words, testWords }) => [...words, ...testWords]);
  const own = missed.map((word, at): WordEntry => {
    const isIt = (entry: WordEntry): boolean => entry.word === word;
    const piece = pieces.find(isIt);
    // Another week's group would be a stray bed in this week's sort.
    const focus = piece ? focusOn(word, piece) : elsewhere.find(isIt)?.focus;
    return taught.find(isIt) ?? { word, ...sentences[at], ...(focus && { focus }) };
  });

  const distinct = pieces.filter(({ key }, at) => pieces.findIndex((other) => other.key === key) === at);
  const more = week
    ? ruleWords([week])
    : inTurn(distinct.map((piece) => wordsLike(piece, ruleWords(near), language)));
  const words = [...own, ...pick(more, Math.max(FEWEST_TAUGHT, LIST_LENGTH - own.length), missed)];
  const met = [...seen, ...words.map(({ word }) => word)];
  const list = { title, language, rule: week ? week.rule : TEACHING[cause].rule, words };
  const testWords = pick([...(week?.testWords.filter(followsRule) ?? []), ...more], TEST_WORDS, met);
  return {
    list,
    steps: stepsFor(!!week && sortBeds(list).beds.length > 0),
    ...(testWords.length > 0 && { testWords }),
  };
}

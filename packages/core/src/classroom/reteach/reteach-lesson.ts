import { LearnEmError } from '../../errors';
import type { GameName } from '../../games/catalog';
import { sortBeds } from '../../games/sort/beds';
import type { Lesson } from '../../lesson/lesson';
import { baseLanguage } from '../../letters/alphabets';
import type { WordEntry } from '../../words/word-list';
import { causeNames } from '../cause-names';
import type { CauseSummary } from '../summary/causes';
import { collect } from '../summary/collect';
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

/** Takes from each of the sort's groups in turn, so that both sides of a rule are met. */
function pick(entries: readonly WordEntry[], count: number, taken: readonly string[]): WordEntry[] {
  const free = new Map(
    entries.filter(({ word }) => !taken.includes(word)).map((entry) => [entry.word, entry]),
  );
  return [...collect(free.values(), ({ group }) => group).values()]
    .flatMap((bed) => bed.map((entry, turn) => ({ entry, turn })))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, count)
    .map(({ entry }) => entry);
}

function stepsFor(hasSort: boolean): Lesson['steps'] {
  const games: GameName[] = ['tiles', 'flower', 'practice', 'test'];
  return (hasSort ? ['sort' as const, ...games] : games).map((game) => ({ game }));
}

/**
 * A lesson for the children of one cause: their missed words, and then words from the scheme's week that teaches it.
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

  const [{ chooseWeek, followsRule, weeksIn }, { findSentences }] = await Promise.all([
    import('./choose-week'),
    import('../../scheme/find-sentences'),
  ]);
  const [weeks, sentences] = await Promise.all([weeksIn(language), findSentences(missed, { language })]);
  const seen = [...new Set([...missed, ...(options.words ?? [])])];
  const week = chooseWeek(cause, { missed, seen }, weeks);
  const taught = week ? [...week.words, ...week.testWords] : [];
  const elsewhere = weeks.flatMap(({ words, testWords }) => [...words, ...testWords]);
  const own = missed.map((word, at): WordEntry => {
    const isIt = (entry: WordEntry): boolean => entry.word === word;
    // Another week's group would be a stray bed in this week's sort.
    const { focus } = elsewhere.find(isIt) ?? {};
    return taught.find(isIt) ?? { word, ...sentences[at], ...(focus && { focus }) };
  });
  if (!week)
    return { list: { title, language, rule: TEACHING[cause].rule, words: own }, steps: stepsFor(false) };

  const room = Math.max(FEWEST_TAUGHT, LIST_LENGTH - own.length);
  const words = [...own, ...pick(week.words.filter(followsRule), room, missed)];
  const met = [...seen, ...words.map(({ word }) => word)];
  const list = { title, language, rule: week.rule, words };
  return {
    list,
    steps: stepsFor(sortBeds(list).beds.length > 0),
    testWords: pick([...week.testWords, ...week.words].filter(followsRule), TEST_WORDS, met),
  };
}

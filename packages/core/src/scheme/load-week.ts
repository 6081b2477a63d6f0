import { LearnEmError } from '../errors';
import type { GameName } from '../games/catalog';
import type { Lesson } from '../lesson/lesson';
import type { WordEntry } from '../words/word-list';
import { schemeCatalog } from './catalog';
import { LOADERS } from './generated/catalog';
import type { Tier, Week } from './week';

const TIERS: readonly Tier[] = ['support', 'core', 'stretch'];
const STEPS: readonly GameName[] = ['sort', 'tiles', 'flower', 'practice', 'test'];

/** The years whose children may not read yet. A sort asks them to, so they meet the words in tiles first. */
const YOUNGEST = ['england-year-1', 'us-grade-k'];
const STEPS_FOR_YOUNGEST: readonly GameName[] = ['tiles', 'sort', 'flower', 'practice', 'test'];

async function findWeek(id: string): Promise<Week & { title: string; language: string; yearId: string }> {
  for (const { id: yearId, language, weeks } of schemeCatalog) {
    const listed = weeks.find((week) => week.id === id);
    const week = listed && (await LOADERS[yearId]?.())?.[weeks.indexOf(listed)];
    if (listed && week) return { ...week, title: listed.title, language, yearId };
  }
  throw new LearnEmError('unknown-week', `There is no week "${String(id)}". schemeCatalog lists the weeks.`);
}

/** A caller may edit its lesson, which must not change the next one that is loaded. */
const copyOf = (entries: readonly WordEntry[]): WordEntry[] => entries.map((entry) => ({ ...entry }));

function picturedFirst(entries: readonly WordEntry[]): WordEntry[] {
  return [...entries.filter(({ emoji }) => emoji), ...entries.filter(({ emoji }) => !emoji)];
}

/** Fetches one week's year alone. Nothing that a child sees names the tier. */
export async function loadWeek(id: string, options: { tier?: Tier } = {}): Promise<Lesson> {
  const { tier = 'core' } = options;
  if (!TIERS.includes(tier)) {
    throw new LearnEmError(
      'invalid-option',
      `The tier must be support, core or stretch, not "${String(tier)}".`,
    );
  }
  const { title, language, rule, tiers, testWords, yearId } = await findWeek(id);
  const isYoungest = YOUNGEST.includes(yearId);
  return {
    list: { title, language, rule, words: copyOf(isYoungest ? picturedFirst(tiers[tier]) : tiers[tier]) },
    steps: (isYoungest ? STEPS_FOR_YOUNGEST : STEPS).map((game) => ({ game })),
    testWords: copyOf(testWords),
    ...(isYoungest && { settings: { fewerKeys: true, readAloud: 'always' } }),
  };
}

/** Two or three sentences on how to teach a week. They are no part of its lesson, which a child sees. */
export async function loadTeacherNote(id: string): Promise<string> {
  return (await findWeek(id)).note;
}

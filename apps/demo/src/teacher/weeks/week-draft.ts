import type { Activity } from '@learn-em/core';
import { loadTeacherNote, loadWeek, schemeCatalog, type Tier } from '@learn-em/core/scheme';
import { NEW_DEFAULTS } from '../defaults/defaults';
import { draftOf, rowOf, type Draft } from '../draft/draft';
import { stepsUnlessUsual } from '../lesson/steps';
import { TIER_NAMES } from './tiers';

/** A week of the scheme as a new list, not yet saved. Two or more tiers become its groups. */
export async function draftOfWeek(id: string, tiers: Tier | readonly Tier[]): Promise<Draft> {
  const [tier = 'core', ...others] = new Set([tiers].flat());
  const [{ list, steps, testWords = [], settings }, note] = await Promise.all([
    loadWeek(id, { tier }),
    loadTeacherNote(id),
  ]);
  const draft = {
    ...draftOf({ list }),
    // In a week of days or months every word has a capital, and that is part of what it teaches.
    options: { ignoreCase: false },
    settings: { ...NEW_DEFAULTS, ...settings },
    steps: stepsUnlessUsual(steps),
    week: { id, tier, note, testWords },
  };
  if (others.length === 0) return draft;
  const groups = await Promise.all(
    [tier, ...others].map(async (each) => ({
      label: TIER_NAMES[each],
      words: (await loadWeek(id, { tier: each })).list.words,
    })),
  );
  const rows = groups
    .flatMap(({ label, words }) => words.map((entry) => ({ entry, label })))
    .map(({ entry, label }, index) => ({ ...rowOf(entry, index), forGroups: [label] }));
  return { ...draft, rows, groups: groups.map(({ label }) => ({ label })) };
}

/** A test's link does not mark its unseen words. Those of a ready-made week are known by its title and their place. */
export async function draftOfTest(activity: Activity): Promise<Draft> {
  const { title, language, words } = activity.list;
  const weeks = schemeCatalog.flatMap((year) => (year.language === language ? year.weeks : []));
  for (const { id } of weeks.filter((week) => week.title === title)) {
    const { testWords = [] } = await loadWeek(id).catch(() => ({ testWords: [] }));
    let end = words.length;
    while (end > 1 && testWords.some(({ word }) => word === words[end - 1]?.word)) end--;
    if (end === words.length) continue;
    const list = { ...activity.list, words: words.slice(0, end) };
    return { ...draftOf({ ...activity, list }), testRows: words.slice(end).map(rowOf) };
  }
  return draftOf(activity);
}

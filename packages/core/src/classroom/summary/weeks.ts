import type { HandIn } from '../../lesson/hand-in';
import { isReteachTitle } from '../reteach/title';
import { byText, collect } from './collect';
import { summariseList, type ListSummary } from './list-summary';
import { missingFrom, takeRoll, type Pupil } from './roll';

export type WeekSummary = {
  title: string;
  /** When its first list was handed in: the middle child's time, in milliseconds since 1970. */
  at: number;
  /** A lesson from `reteachLesson` is for a few children, so nobody is missing from it. */
  isReteach: boolean;
  /** The names on the register that have handed in none of its lists. */
  missing: string[];
  /** One for each group. */
  lists: (ListSummary & { listId: string; language: string })[];
};

type List = Pick<HandIn, 'listId' | 'title' | 'language' | 'at'> & { pupils: Pupil[] };

/** From Monday morning to Saturday, and short of the next week's same day. */
const SAME_WEEK_MS = 6 * 24 * 60 * 60 * 1000;

function listsOf(pupils: readonly Pupil[]): List[] {
  const shares = pupils.flatMap((pupil) =>
    [...collect(pupil.handIns, ({ listId }) => listId)].map(([listId, handIns]) => ({
      listId,
      pupil: { ...pupil, handIns },
      first: handIns[0] as HandIn,
    })),
  );
  return [...collect(shares, ({ listId }) => listId)].map(([listId, own]) => {
    // The middle one, so that a late child or a tablet's wrong clock does not move the week.
    const firsts = own.map(({ first }) => first).sort((a, b) => a.at - b.at);
    const { title, language, at } = firsts[(firsts.length - 1) >> 1] as HandIn;
    return { listId, title: title.trim(), language, at, pupils: own.map(({ pupil }) => pupil) };
  });
}

/** A teacher may give every week one title. A list that the same children did is then no other group's. */
function belongsTo(week: readonly List[], list: List): boolean {
  const [first] = week;
  if (first?.title !== list.title || list.at - first.at >= SAME_WEEK_MS) return false;
  const names = new Set(week.flatMap(({ pupils }) => pupils.map(({ name }) => name)));
  return list.pupils.filter(({ name }) => names.has(name)).length <= list.pupils.length / 2;
}

/** Hand-ins of any lists, as weeks, oldest first. It leaves the causes to `commonCauses`, since they are slow. */
export function summariseWeeks(
  handIns: readonly HandIn[],
  options: { register?: readonly string[] } = {},
): WeekSummary[] {
  const roll = takeRoll(handIns, options.register);
  const weeks: [List, ...List[]][] = [];
  for (const list of listsOf(roll.pupils).sort((a, b) => a.at - b.at || byText(a.listId, b.listId))) {
    const week = weeks.filter((earlier) => belongsTo(earlier, list)).pop();
    if (week) week.push(list);
    else weeks.push([list]);
  }
  return weeks.map((lists) => {
    const [{ title, at }] = lists;
    const isReteach = isReteachTitle(title);
    const listIds = lists.map(({ listId }) => listId);
    return {
      title,
      at,
      isReteach,
      missing: isReteach ? [] : missingFrom(roll, listIds),
      lists: lists.map(({ listId, language, pupils }) => ({ listId, language, ...summariseList(pupils) })),
    };
  });
}

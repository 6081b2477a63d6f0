import type { HandIn } from '../../lesson/hand-in';
import { isReteachTitle } from '../reteach/title';
import { byText, collect } from './collect';
import { summariseList, type ListSummary } from './list-summary';
import { missingFrom, takeRoll, type Pupil } from './roll';

export type WeekSummary = {
  title: string;
  /** When it was handed in: the middle one of the children's last hand-ins, in milliseconds since 1970. */
  at: number;
  /** A lesson from `reteachLesson` is for a few children, so nobody is missing from it. */
  isReteach: boolean;
  /** A single game that few children played, which is not the class's work for a week. */
  isAside: boolean;
  /** The names on the register that have handed in none of its lists. */
  missing: string[];
  /** One for each group. */
  lists: (ListSummary & { listId: string; language: string })[];
};

type List = Pick<HandIn, 'listId' | 'title' | 'language' | 'at'> & { pupils: Pupil[] };

const DAY_MS = 24 * 60 * 60 * 1000;

/** From Monday morning to Saturday, and short of the next week's same day. */
const SAME_WEEK_MS = 6 * DAY_MS;

/** From Friday to Monday. */
const WEEKEND_MS = 2.5 * DAY_MS;

const handInsOf = (lists: readonly List[]): HandIn[] =>
  lists.flatMap(({ pupils }) => pupils.flatMap(({ handIns }) => handIns));

const namesIn = (lists: readonly List[]): Set<string> =>
  new Set(lists.flatMap(({ pupils }) => pupils.map(({ name }) => name)));

const wordsIn = (list: List): string[] =>
  handInsOf([list]).flatMap(({ results }) => results.map(({ word }) => word));

/** The middle one, so that a late child or a tablet's wrong clock does not move the week. */
function middleOf(handIns: HandIn[]): HandIn {
  return handIns.sort((a, b) => a.at - b.at)[(handIns.length - 1) >> 1] as HandIn;
}

function listsOf(pupils: readonly Pupil[]): List[] {
  const shares = pupils.flatMap((pupil) =>
    [...collect(pupil.handIns, ({ listId }) => listId)].map(([listId, handIns]) => ({
      listId,
      pupil: { ...pupil, handIns },
      first: handIns[0] as HandIn,
    })),
  );
  return [...collect(shares, ({ listId }) => listId)].map(([listId, own]) => {
    const { title, language, at } = middleOf(own.map(({ first }) => first));
    return { listId, title: title.trim(), language, at, pupils: own.map(({ pupil }) => pupil) };
  });
}

/** A teacher may give every week one title. Her next list then has much the same children, later, on other words. */
function follows(earlier: List, list: List): boolean {
  if (list.at - earlier.at < WEEKEND_MS) return false;
  const either = namesIn([earlier, list]).size;
  const both = earlier.pupils.length + list.pupils.length - either;
  if (both <= either / 2) return false;
  const [old, words] = [new Set(wordsIn(earlier)), [...new Set(wordsIn(list))]];
  return words.filter((word) => old.has(word)).length <= words.length / 2;
}

function belongsTo(week: readonly List[], list: List): boolean {
  const [first] = week;
  if (first?.title !== list.title || list.at - first.at >= SAME_WEEK_MS) return false;
  return !week.some((earlier) => follows(earlier, list));
}

function isOneGame({ results }: HandIn): boolean {
  return results.every(({ game }) => game !== 'test' && game === results[0]?.game);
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
  const mostChildren = Math.max(...weeks.map((lists) => namesIn(lists).size));
  return weeks
    .map((lists) => {
      const [{ title }] = lists;
      const { at } = middleOf(
        lists.flatMap(({ pupils }) => pupils.flatMap((pupil) => pupil.handIns.slice(-1))),
      );
      const isReteach = isReteachTitle(title);
      const listIds = lists.map(({ listId }) => listId);
      return {
        title,
        at,
        isReteach,
        isAside: namesIn(lists).size <= mostChildren / 3 && handInsOf(lists).every(isOneGame),
        missing: isReteach ? [] : missingFrom(roll, listIds),
        lists: lists.map(({ listId, language, pupils }) => ({ listId, language, ...summariseList(pupils) })),
      };
    })
    .sort((a, b) => a.at - b.at);
}

import { browserStore, type Learner, type UseLearnersResult } from '@learn-em/react';
import { freeName, isSameName } from './names';
import type { Garden } from './progress-file';

/** A child in a file. `into` is the id of the learner that she is, or empty if she is new here. */
export type Arrival = Garden & { into: string; isGuess: boolean };

/** A guest has no id. Her first stored word holds the millisecond at which she played it, and stands in for one. */
function idOf({ id, progress }: Garden): string {
  return id || `guest ${progress.words[0]?.slice(0, 100)}`;
}

/** The adult's last choice for this child comes before any other sign of who she is. */
function knownAs(garden: Garden, learners: readonly Learner[]): Learner | undefined {
  const ids = [idOf(garden), ...(garden.otherIds ?? [])];
  return (
    learners.find(({ otherIds }) => otherIds?.includes(idOf(garden))) ??
    learners.find(({ id }) => id === garden.id) ??
    learners.find(({ id, otherIds = [] }) => [id, ...otherIds].some((one) => ids.includes(one)))
  );
}

/** Who each child in a file probably is. A name counts only if it fits one child on each side. */
export function matchArrivals(gardens: readonly Garden[], learners: readonly Learner[]): Arrival[] {
  const known = gardens.map((garden) => knownAs(garden, learners));
  const strangers = gardens.filter((_, index) => !known[index]);
  return gardens.map((garden, index) => {
    const learner = known[index];
    if (learner) return { ...garden, into: learner.id, isGuess: false };
    const [namesake, another] = learners.filter((one) => !known.includes(one) && isSameName(one, garden));
    const isOnly = !another && !strangers.some((one) => one !== garden && isSameName(one, garden));
    const into = (isOnly && namesake?.id) || '';
    return { ...garden, into, isGuess: !!into };
  });
}

/** The roster once it is noted that a file's child is the learner with this id, and nobody else. */
function withMatch(roster: readonly Learner[], learnerId: string, garden: Garden): Learner[] {
  return roster.map((one) => {
    const before = one.otherIds ?? [];
    const all =
      one.id === learnerId
        ? [...before, idOf(garden), ...(garden.otherIds ?? [])]
        : before.filter((id) => id !== idOf(garden));
    const otherIds = [...new Set(all)].filter((id) => id !== one.id);
    return otherIds.length === before.length ? one : { ...one, otherIds };
  });
}

/** Stores each arrival. It gives the learner that each became, or `undefined` where storage failed. */
export async function addArrivals(
  arrivals: readonly Arrival[],
  learners: UseLearnersResult,
): Promise<(Learner | undefined)[]> {
  let roster = learners.learners;

  async function add(arrival: Arrival): Promise<Learner | undefined> {
    const known = roster.find(({ id }) => id === arrival.into);
    const learner = known ?? (await learners.add({ ...arrival, name: freeName(arrival, roster) }));
    if (!learner) return undefined;
    const before = known ? roster : [...roster, learner];
    roster = withMatch(before, learner.id, arrival);
    for (const { id, otherIds } of roster.filter((one) => !before.includes(one))) {
      if (!(await learners.edit?.(id, { otherIds }))) return undefined;
    }
    if (arrival.garden && !(await browserStore.addGarden(learner.id, arrival.garden))) return undefined;
    const { status } = await learners.open(learner.id, arrival.progress);
    return status === 'kept' && browserStore.addCues(learner.id, arrival.cues ?? []) ? learner : undefined;
  }

  const added = [];
  for (const arrival of arrivals) added.push(await add(arrival));
  return added;
}

import type { HandIn } from '@learn-em/core';
import { nameKey } from '@learn-em/core/classroom';
import type { Answer, Pupil, SchoolClass } from '../school-class';
import { candidatesFor, type Candidates } from './candidates';
import { tidyName } from './name-key';
import { weeksOf } from './weeks';

/** A stored code, and what it holds. */
export type Entry = { code: string; handIn: HandIn };

/** One name from one `learnerId`. Two children who share a guest's id are two senders. */
export type Sender = { name: string; learnerId: string; typed: string; entries: Entry[]; weeks: Set<number> };

export type Question = {
  sender: Sender;
  /**
   * `likely`: only one pupil fits, so these can be agreed to together. `shared`: several fit. `twice`: another
   * sender has handed in the same week as this pupil. `unknown`: none fits, though some may be near.
   */
  why: 'likely' | 'shared' | 'twice' | 'unknown';
  candidates: Pupil[];
};

export type Matches = { settled: { sender: Sender; pupil: Pupil }[]; questions: Question[] };

/** A stored answer's name is keyed again, so that it still holds if the rule for names grows kinder. */
export const senderKey = ({ name, learnerId }: Pick<Answer, 'name' | 'learnerId'>): string =>
  JSON.stringify([nameKey(name), learnerId]);

/** Earliest first, so that the order in which codes were added makes no difference. */
export function sendersOf(
  entries: readonly Entry[],
  isShared: (name: string) => boolean = () => false,
): Sender[] {
  const senders = new Map<string, Sender>();
  const weeks = weeksOf(entries);
  for (const entry of [...entries].sort((a, b) => a.handIn.at - b.handIn.at || (a.code < b.code ? -1 : 1))) {
    const { name: typed, learnerId: given, at, listId } = entry.handIn;
    // With no id and a name that two pupils have, each hand-in may be from either.
    const learnerId = given || (isShared(typed) ? `@${at}` : '');
    const fresh = {
      name: nameKey(typed),
      learnerId,
      typed: tidyName(typed),
      entries: [],
      weeks: new Set<number>(),
    };
    const sender: Sender = senders.get(senderKey(fresh)) ?? fresh;
    sender.entries.push(entry);
    sender.weeks.add(weeks.get(listId) ?? -1);
    senders.set(senderKey(sender), sender);
  }
  return [...senders.values()];
}

/** A guest has a new id each week, so only two ids in one week, on any group's list, suggest two children. */
export function areRivals(a: Sender, b: Sender): boolean {
  if (a.learnerId === b.learnerId && a.name === b.name) return false;
  return [...a.weeks].some((week) => b.weeks.has(week));
}

/** Says whose each hand-in is, and what must be asked about the rest. */
export function matchNames(
  { pupils, answers }: Pick<SchoolClass, 'pupils' | 'answers'>,
  entries: readonly Entry[],
): Matches {
  const known = new Map<string, Candidates>();
  function candidates(typed: string): Candidates {
    const found = known.get(typed) ?? candidatesFor(typed, pupils);
    known.set(typed, found);
    return found;
  }
  const byId = new Map(pupils.map((pupil) => [pupil.id, pupil]));
  const answered = new Map(answers.map((answer) => [senderKey(answer), byId.get(answer.pupilId)]));
  const senders = sendersOf(entries, (typed) => candidates(typed).fitting.length > 1);
  const { settled, questions }: Matches = { settled: [], questions: [] };
  const claims = new Map<Pupil, Sender[]>(pupils.map((pupil) => [pupil, []]));
  const isClaimed = (pupil: Pupil, sender: Sender): boolean =>
    !!claims.get(pupil)?.some((other) => areRivals(other, sender));
  function settle(sender: Sender, pupil: Pupil): void {
    settled.push({ sender, pupil });
    claims.get(pupil)?.push(sender);
  }

  const open = senders.filter((sender) => {
    const pupil = answered.get(senderKey(sender));
    if (pupil) settle(sender, pupil);
    return !pupil;
  });

  const guesses: Matches['settled'] = [];
  for (const sender of open) {
    const { fitting, near } = candidates(sender.typed);
    const remembered = answers.flatMap(
      ({ name, pupilId }) => (nameKey(name) === sender.name && byId.get(pupilId)) || [],
    );
    const possible = [...new Set([...fitting, ...remembered])];
    const [pupil] = possible;
    if (!pupil) questions.push({ sender, why: 'unknown', candidates: near });
    else if (possible.length > 1) questions.push({ sender, why: 'shared', candidates: possible });
    else if (remembered.length === 0 && nameKey(pupil.name) !== sender.name) guesses.push({ sender, pupil });
    else if (isClaimed(pupil, sender))
      questions.push({ sender, why: 'twice', candidates: [...new Set([pupil, ...near])] });
    else settle(sender, pupil);
  }

  // Guesses come last, so that one never takes the place of a child who typed her whole name.
  for (const { sender, pupil } of guesses) {
    const { near } = candidates(sender.typed);
    const isContested = guesses.some((other) => other.pupil === pupil && areRivals(other.sender, sender));
    // Of two who typed Sam, either may be Samuel, so the first is no likelier than the second.
    const isShared = isContested && near.length > 0;
    const why = isShared ? 'shared' : isClaimed(pupil, sender) ? 'twice' : 'likely';
    questions.push({ sender, why, candidates: why === 'likely' ? [pupil] : [pupil, ...near] });
    claims.get(pupil)?.push(sender);
  }
  return { settled, questions };
}

export function answerFor({ name, learnerId }: Sender, pupilId: string): Answer {
  return { name, learnerId, pupilId };
}

/** What is settled now, as answers, so that a change to the register does not unsettle it. */
export function settledAnswers({ settled }: Matches): Answer[] {
  return settled.map(({ sender, pupil }) => answerFor(sender, pupil.id));
}

/** To say that a sender is a pupil is also to say that her other hand-ins of those weeks are still hers. */
export function answersFor({ settled }: Matches, sender: Sender, pupilId: string): Answer[] {
  const rivals = settled.filter((other) => other.pupil.id === pupilId && areRivals(other.sender, sender));
  return [...rivals.map((other) => other.sender), sender].map((own) => answerFor(own, pupilId));
}

/** A pupil's codes, with those that are waiting and could only be hers. */
export function codesOf({ settled, questions }: Matches, pupilId: string): string[] {
  return [
    ...settled.filter(({ pupil }) => pupil.id === pupilId),
    ...questions.filter(
      ({ why, candidates }) => why !== 'unknown' && candidates.length === 1 && candidates[0]?.id === pupilId,
    ),
  ].flatMap(({ sender }) => sender.entries.map(({ code }) => code));
}

import { nameKey } from '@learn-em/core/classroom';
import { senderKey } from './names/match';
import { freeName } from './names/name-key';
import { groupAmong, type Answer, type Edit, type Pupil, type SchoolClass } from './school-class';

/** The same array when nothing is new, which is how an edit that changed nothing is known. */
function joined<Item>(held: Item[], added: readonly Item[], keyOf: (item: Item) => string): Item[] {
  const keys = new Set(held.map(keyOf));
  const fresh = added.filter((item) => !keys.has(keyOf(item)) && keys.add(keyOf(item)));
  return fresh.length > 0 ? [...held, ...fresh] : held;
}

export function inTurn(...edits: Edit[]): Edit {
  return (before) => edits.reduce((now, edit) => edit(now), before);
}

export function addCodes(codes: readonly string[]): Edit {
  return (before) => ({ ...before, codes: joined(before.codes, codes, String) });
}

export function removeCodes(codes: readonly string[]): Edit {
  const removed = new Set(codes);
  return (before) => ({ ...before, codes: before.codes.filter((code) => !removed.has(code)) });
}

/** A new answer takes the place of an old one. One for a pupil whom another tab has erased is dropped. */
export function remember(given: readonly Answer[]): Edit {
  return (before) => {
    const valid = given.filter(({ pupilId }) => before.pupils.some(({ id }) => id === pupilId));
    return valid.length > 0
      ? { ...before, answers: joined([], [...valid, ...before.answers], senderKey) }
      : before;
  };
}

function inKnownGroup(pupil: Pupil, others: readonly Pupil[]): Pupil {
  return pupil.group ? { ...pupil, group: groupAmong(others, pupil.group) } : pupil;
}

/** A register can be pasted again: a name that is there keeps its place, and takes the new group if one is given. */
export function enrol(listed: readonly Pupil[]): Edit {
  return (before) => {
    const added = listed.map((pupil) => inKnownGroup(pupil, before.pupils));
    const groups = new Map(added.map(({ name, group }) => [nameKey(name), group]));
    const held = before.pupils.map((pupil) => {
      const group = groups.get(nameKey(pupil.name));
      return group ? { ...pupil, group } : pupil;
    });
    return { ...before, pupils: joined(held, added, ({ name }) => nameKey(name)) };
  };
}

export function changePupil(changed: Pupil): Edit {
  return (before) => {
    const others = before.pupils.filter(({ id }) => id !== changed.id);
    const pupil = { ...inKnownGroup(changed, others), name: freeName(changed.name, others) };
    return { ...before, pupils: before.pupils.map((held) => (held.id === pupil.id ? pupil : held)) };
  };
}

function keepPupils(from: SchoolClass, isKept: (pupilId: string) => boolean): SchoolClass {
  return {
    ...from,
    pupils: from.pupils.filter(({ id }) => isKept(id)),
    answers: from.answers.filter(({ pupilId }) => isKept(pupilId)),
    papers: from.papers
      .map((paper) => ({ ...paper, scripts: paper.scripts.filter(({ pupilId }) => isKept(pupilId)) }))
      .filter(({ scripts }) => scripts.length > 0),
  };
}

export function erasePupil(pupilId: string, codes: readonly string[]): Edit {
  return inTurn(removeCodes(codes), (before) => keepPupils(before, (id) => id !== pupilId));
}

/** All that a class holds of one pupil, to merge into another. */
export function shareOf(from: SchoolClass, pupilId: string, codes: string[]): SchoolClass {
  return { ...keepPupils(from, (id) => id === pupilId), codes };
}

/** Adds whatever is missing. Where both have something, what is here stays. */
export function merge(other: SchoolClass): Edit {
  return (before) => {
    const pupils = other.pupils.reduce(
      (held, pupil) => joined(held, [{ ...pupil, name: freeName(pupil.name, held) }], ({ id }) => id),
      before.pupils,
    );
    const papers = before.papers.map((paper) => {
      const theirs = other.papers.find(({ id }) => id === paper.id)?.scripts ?? [];
      const scripts = joined(paper.scripts, theirs, ({ pupilId }) => pupilId);
      return scripts === paper.scripts ? paper : { ...paper, scripts };
    });
    const isSame = papers.every((paper, at) => paper === before.papers[at]);
    return {
      ...before,
      pupils,
      answers: joined(before.answers, other.answers, senderKey),
      codes: joined(before.codes, other.codes, String),
      papers: joined(isSame ? before.papers : papers, other.papers, ({ id }) => id),
    };
  };
}

import { merge } from '../edits';
import type { Edit, SchoolClass } from '../school-class';

/** Like an edit, but of all the classes. */
export type Change = (classes: readonly SchoolClass[]) => readonly SchoolClass[];

const CONTENTS = ['name', 'pupils', 'answers', 'codes', 'papers'] as const;

function edited(before: SchoolClass, edit: Edit): SchoolClass {
  const after = edit(before);
  return CONTENTS.every((part) => after[part] === before[part]) ? before : { ...after, needsBackup: true };
}

export function editClass(id: string, edit: Edit): Change {
  return (classes) => classes.map((held) => (held.id === id ? edited(held, edit) : held));
}

/** Edits the class last opened, and begins with `first` if there is none: thirty tabs must make one class. */
export function editLatest(first: SchoolClass, edit: Edit): Change {
  return (classes) => {
    const latest = latestOf(classes);
    return latest ? editClass(latest.id, edit)(classes) : [edited(first, edit)];
  };
}

export function latestOf(classes: readonly SchoolClass[]): SchoolClass | undefined {
  return [...classes].sort((a, b) => b.openedAt - a.openedAt)[0];
}

export function openClass(id: string, openedAt: number): Change {
  return (classes) => classes.map((held) => (held.id === id ? { ...held, openedAt } : held));
}

export function eraseClass(id: string): Change {
  return (classes) => classes.filter((held) => held.id !== id);
}

/** Adds the classes that are missing, and merges the others. */
export function addClasses(added: readonly SchoolClass[]): Change {
  return (classes) =>
    added.reduce(
      (now, other) =>
        now.some(({ id }) => id === other.id) ? editClass(other.id, merge(other))(now) : [...now, other],
      classes,
    );
}

/** A class that another tab has added to since the file was made still needs a backup. */
export function markBackedUp(saved: readonly SchoolClass[]): Change {
  const contents = (one?: SchoolClass): string => JSON.stringify(CONTENTS.map((part) => one?.[part]));
  return (classes) =>
    classes.map((held) =>
      contents(held) === contents(saved.find(({ id }) => id === held.id))
        ? { ...held, needsBackup: false }
        : held,
    );
}

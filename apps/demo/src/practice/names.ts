import type { Learner } from '@learn-em/react';

type Named = Pick<Learner, 'name' | 'picture'>;

/** What `useLearners` keeps of a name. */
export const MAX_NAME_LENGTH = 20;

export function nameOf({ name, picture }: Named): string {
  return `${picture} ${name.trim()}`.trim();
}

export function isSameName(a: Named, b: Named): boolean {
  return nameOf(a).toLowerCase() === nameOf(b).toLowerCase();
}

/** A newcomer's name, with a number after it if somebody here has it already. */
export function freeName({ name, picture }: Named, others: readonly Named[]): string {
  for (let count = 1; ; count++) {
    const ending = count > 1 ? ` ${count}` : '';
    const free = ([...name.trim()].slice(0, MAX_NAME_LENGTH - ending.length).join('') + ending).trim();
    if (!others.some((other) => isSameName(other, { name: free, picture }))) return free;
  }
}

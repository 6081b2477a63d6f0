import type { HandIn } from '@learn-em/core';
import { nameKey } from '@learn-em/core/classroom';
import { candidatesFor } from '../names/candidates';
import type { ClassWork } from '../names/list-groups';
import type { Pupil, SchoolClass } from '../school-class';

/** Whether a child of this device seems to be in the class. With no register, anyone may be. */
export function seemsEnrolled({ pupils, answers }: SchoolClass, { name }: Pick<HandIn, 'name'>): boolean {
  if (pupils.length === 0 || answers.some((answer) => nameKey(answer.name) === nameKey(name))) return true;
  const { fitting, near } = candidatesFor(name, pupils);
  return fitting.length + near.length > 0;
}

/** What erasing these pupils leaves: a learner of this device may be another class's namesake, so she is not erased. */
export function leftOnDevice(
  { matches }: ClassWork,
  pupils: readonly Pupil[],
  played: readonly HandIn[],
): string {
  const ids = matches.settled
    .filter(({ pupil }) => pupils.some(({ id }) => id === pupil.id))
    .map(({ sender }) => sender.learnerId);
  const left = played.filter(
    ({ learnerId, name }) => ids.includes(learnerId) || candidatesFor(name, pupils).fitting.length > 0,
  );
  if (left.length === 0) return '';
  const names = [...new Set(left.map(({ name }) => `“${name}”`))].join(', ');
  return ` What ${names} played in this browser is kept apart, and remains. Erase it under “Progress, for grown-ups”.`;
}

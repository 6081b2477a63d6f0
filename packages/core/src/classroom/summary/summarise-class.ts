import { LearnEmError } from '../../errors';
import type { HandIn } from '../../lesson/hand-in';
import { commonCauses, type CauseSummary } from './causes';
import { summariseList, type ListSummary } from './list-summary';
import { missingFrom, takeRoll } from './roll';

export type ClassSummary = ListSummary & {
  /** The names on the register that have not handed in. */
  missing: string[];
  causes: CauseSummary[];
};

/** How a class did on one list. The order of the hand-ins, and any repeats, make no difference. */
export function summariseClass(
  handIns: readonly HandIn[],
  options: { register?: readonly string[] } = {},
): ClassSummary {
  const roll = takeRoll(handIns, options.register);
  const listIds = [...new Set(handIns.map(({ listId }) => listId))];
  if (listIds.length > 1) {
    throw new LearnEmError(
      'mixed-lists',
      `These hand-ins are of ${listIds.length} lists. Pass those of one listId, or use summariseWeeks.`,
    );
  }
  const { pupils, words } = summariseList(roll.pupils);
  return { pupils, missing: missingFrom(roll, listIds), words, causes: commonCauses(pupils) };
}

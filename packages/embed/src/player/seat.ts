import type { Progress, RoundResult } from '@learn-em/core';
import type { UseLearnersResult } from '@learn-em/react';
import { ROSTER_KEY, type Roster } from '@learn-em/react/internal';
import type { Keeper } from './keeper';
import { forgetGuest, GUEST, keepInBrowser } from './saved-runs';

/** The child at the device. `turn` changes when another takes over. */
export type Seat = {
  turn: number;
  keeper: Keeper;
  progress?: Progress;
  record?: (result: RoundResult) => void;
};

/** Who played last, known without waiting for the learners' script. Nobody, if storage is blocked. */
export function lastLearnerId(): string | undefined {
  let text: string | null | undefined;
  try {
    text = localStorage.getItem(ROSTER_KEY);
    return (JSON.parse(text ?? '{}') as Partial<Roster>).current || GUEST;
  } catch {
    return text === undefined ? undefined : GUEST;
  }
}

/** The seat that play starts in, and a function that gives the seat each time the learners change. */
export function openSeat(
  learnerId: string,
  activityId: string,
): [first: Seat, follow: (learners: UseLearnersResult) => Seat] {
  let keeper = keepInBrowser(learnerId, activityId);
  let lastTurn = 0;
  const early: RoundResult[] = [];

  function follow({ learner, turn, progress, record, status }: UseLearnersResult): Seat {
    const id = learner?.id ?? GUEST;
    if (turn === lastTurn) {
      keeper.moveTo(id);
    } else {
      forgetGuest();
      keeper = keepInBrowser(id, activityId);
    }
    lastTurn = turn;
    early.splice(0).forEach(record);
    // The learners' bar gives this notice itself.
    return {
      turn,
      progress,
      record,
      keeper: status === 'failed' ? { ...keeper, notice: () => undefined } : keeper,
    };
  }

  return [{ turn: 0, keeper, record: (result) => early.push(result) }, follow];
}

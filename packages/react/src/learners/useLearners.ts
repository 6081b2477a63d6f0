import { useEffect, useState } from 'react';
import { mergeProgress, type Progress } from '@learn-em/core';
import { keepProgress, type Kept } from '../store/progress-keeper';
import {
  changeRoster,
  loadRoster,
  MAX_NAME_LENGTH,
  removeLearner,
  type Learner,
  type Roster,
} from '../store/roster';
import { progressKey, type ProgressStorage } from '../store/storage';
import { useProgress, watchStorage, type UseProgressResult } from './useProgress';

/** The progress is that of whoever is playing. A guest's is held in memory. */
export type UseLearnersResult = UseProgressResult & {
  /** Who is playing, or `undefined` for a guest. */
  learner: Learner | undefined;
  /** Everyone with a garden in this storage. */
  learners: readonly Learner[];
  /** Changes when another child takes over. As a game's `key`, it gives them a clean start. */
  turn: number;
  /** Hands over to a learner, or with no id to a new guest. */
  choose: (id?: string) => void;
  /** Makes a learner, or gives `undefined` if storage fails. With `isPlaying`, a guest's progress becomes theirs. */
  add: (who: Omit<Learner, 'id'>, isPlaying?: boolean) => Promise<Learner | undefined>;
  /** Reads any learner's stored progress, after merging `added` into it. */
  open: (id: string, added?: Progress) => Promise<Kept>;
  /** Removes a learner and their progress. Gives false if storage fails. */
  erase: (id: string) => Promise<boolean>;
};

type Seat = { learners: Learner[]; id?: string; turn: number; status?: 'loading' | 'failed' };

/** The children who share a device, who is playing now, and their progress. Play starts at once as a guest. */
export function useLearners(storage: ProgressStorage): UseLearnersResult {
  const [seat, setSeat] = useState<Seat>({ learners: [], turn: 0, status: 'loading' });
  const { learners, turn } = seat;
  const learner = learners.find(({ id }) => id === seat.id);
  const own = useProgress(learner && storage, learner?.id ?? `${turn}`);

  /** Shows a roster once it has been read or written. */
  async function settle(work: Promise<Roster>): Promise<boolean> {
    const roster = await work.catch(() => undefined);
    setSeat((before) => {
      if (!roster) return { ...before, status: 'failed' };
      // Only a tab that is opening takes up whoever played last. Another tab's choice is its own.
      const wanted = before.id ?? roster.current;
      const id = roster.learners.some(({ id }) => id === wanted) ? wanted : '';
      return { learners: roster.learners, id, turn: before.turn + +(!!before.id && !id) };
    });
    return !!roster;
  }

  const [opened] = useState(storage);
  useEffect(() => watchStorage(() => void settle(loadRoster(opened))), [opened]);

  async function open(id: string, added?: Progress): Promise<Kept> {
    const keeper = keepProgress(storage, progressKey(id), () => {});
    await keeper.update(added && ((known) => mergeProgress(known, added)));
    if (added && id === learner?.id) own.merge(added);
    return keeper.now();
  }

  return {
    ...own,
    learner,
    learners,
    turn,
    status: seat.status ?? own.status,
    open,
    choose(id = '') {
      setSeat((before) => ({ ...before, id, turn: before.turn + 1 }));
      void settle(changeRoster(storage, (roster) => ({ ...roster, current: id })));
    },
    async add({ name, picture }, isPlaying) {
      const id = Math.random().toString(36).slice(2, 12);
      const added = { id, name: [...name.trim()].slice(0, MAX_NAME_LENGTH).join(''), picture };
      const enrol = (roster: Roster): Roster => ({
        ...roster,
        current: isPlaying ? id : roster.current,
        learners: [...roster.learners, added],
      });
      if (!(await settle(changeRoster(storage, enrol)))) return undefined;
      // If the guest's progress cannot be stored, they stay a guest, and so still have it.
      if (isPlaying && !learner && (await open(id, own.progress)).status === 'failed') {
        await settle(removeLearner(storage, id));
        setSeat((before) => ({ ...before, status: 'failed' }));
        return undefined;
      }
      if (isPlaying) setSeat((before) => ({ ...before, id, turn: before.turn + +!!learner }));
      return added;
    },
    erase: (id) => settle(removeLearner(storage, id)),
  };
}

import { useMemo, useState } from 'react';
import { mergeProgress, type Progress } from '@learn-em/core';
import { useBrowserLayoutEffect } from '../frame/browser';
import { adoptGuest, eraseChild } from '../store/children';
import { adoptGarden } from '../store/gardens';
import { disownGuest, hasGuestWeek, mayBeHersSince } from '../store/lessons';
import { askToPersist, storageRisk } from '../store/persistence';
import type { Kept } from '../store/progress-keeper';
import {
  changeRoster,
  loadRoster,
  removeLearner,
  tidyName,
  type Learner,
  type Roster,
} from '../store/roster';
import { sameGuestSince } from '../store/runs';
import { keeperFor } from '../store/shared-keepers';
import { browserStorage, type ProgressStorage } from '../store/storage';
import { watchStorage } from '../store/watch';
import { countGuestWords, guestProgress } from './guest-progress';
import { useProgress, type UseProgressResult } from './useProgress';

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
  /** Makes a learner, or gives `undefined` if storage fails. With `isPlaying`, a guest's work becomes theirs. */
  add: (who: Omit<Learner, 'id'>, isPlaying?: boolean) => Promise<Learner | undefined>;
  /** Reads any learner's stored progress, after merging `added` into it. */
  open: (id: string, added?: Progress) => Promise<Kept>;
  /** Removes a learner and all that is stored of them. Gives false if storage fails. */
  erase: (id: string) => Promise<boolean>;
  /** The guest is this learner, who carries on with the guest's work. Gives false if storage fails. Always given. */
  claim?: (id: string) => Promise<boolean>;
  /** The words of the guest that this learner took over from, until she says whether they are hers. A no erases
   * them, unless `isKept`, which it is when the guest has a lesson under way. */
  unclaimed?: { words: number; isKept?: boolean; answer: (isMine: boolean) => Promise<void> };
  /** Hands back to the guest who was here before, with her work. Always given. */
  resumeGuest?: () => void;
  /** Changes a learner's name, picture or other ids. Gives false if storage fails. Always given. */
  edit?: (id: string, change: Partial<Omit<Learner, 'id'>>) => Promise<boolean>;
  /** Opens Keep my garden in the `<LearnerBar>`. Pass it as a guest's `onKeep`. Always given. */
  offerName?: () => void;
  /** How often that has been called, which the bar watches. */
  nameOffers?: number;
  /** True when a learner is playing in a frame whose storage the browser will not keep. */
  isTemporary?: boolean;
};

/** Who is at the device. `id` is empty for a guest, and missing until the roster has been read. */
type Present = {
  learners: Learner[];
  id?: string;
  turn: number;
  status?: 'loading' | 'failed';
  /** What the guest had in memory when a learner took over. */
  leftByGuest?: Progress;
};

/** The children who share a device, who is playing now, and their progress. Play starts at once as a guest. */
export function useLearners(storage: ProgressStorage): UseLearnersResult {
  const [present, setPresent] = useState<Present>({ learners: [], turn: 0, status: 'loading' });
  const [opened] = useState(storage);
  const [nameOffers, setNameOffers] = useState(0);
  const { learners, turn } = present;
  const learner = learners.find(({ id }) => id === present.id);
  const own = useProgress(learner && storage, learner?.id ?? `${turn}`);
  // It includes the guest's stored runs and garden, so the question outlasts a reload.
  const unclaimed = useMemo(
    () => (present.id ? countGuestWords(opened, present.leftByGuest, mayBeHersSince(present.id)) : 0),
    [opened, present],
  );
  const update = (change: Partial<Present>, isNewTurn = false): void =>
    setPresent((before) => ({ ...before, ...change, turn: before.turn + Number(isNewTurn) }));

  /** Shows a roster once it has been read or written. */
  async function settle(work: Promise<Roster>): Promise<boolean> {
    const roster = await work.catch(() => undefined);
    setPresent(({ status, ...before }) => {
      if (!roster) return { ...before, status: 'failed' };
      // Only a tab that is opening takes up whoever played last. Another tab's choice is its own.
      const wanted = before.id ?? roster.current;
      const id = roster.learners.some(({ id }) => id === wanted) ? wanted : '';
      const wasErased = !!before.id && !id;
      return { ...before, learners: roster.learners, id, turn: before.turn + Number(wasErased) };
    });
    return !!roster;
  }

  useBrowserLayoutEffect(() => {
    const catchUp = (): void => void settle(loadRoster(opened));
    catchUp();
    return watchStorage(catchUp);
  }, [opened]);

  const remember = (id: string): Promise<boolean> =>
    settle(changeRoster(storage, (roster) => ({ ...roster, current: id })));
  const forgetGuest = (): Promise<void> => eraseChild(storage).catch(() => {});

  async function open(id: string, added?: Progress): Promise<Kept> {
    const keeper = keeperFor(storage, id);
    const letGo = keeper.subscribe(() => {});
    await keeper.update(added && ((known) => mergeProgress(known, added)));
    letGo();
    if (added && id === learner?.id) own.merge(added);
    return keeper.now();
  }

  /** If the guest's words cannot be stored, nothing of hers is moved, and so she still has it all. */
  async function giveGuestsWork(id: string, inMemory: Progress | undefined, since = 0): Promise<boolean> {
    const words = guestProgress(storage, inMemory, since);
    if (words.words.length > 0 && (await open(id, words)).status === 'failed') return false;
    // She would be asked about a garden that was still on its way to her.
    if (storage === browserStorage) await adoptGarden(storage, id);
    adoptGuest(storage, id, since);
    return true;
  }

  async function claim(id: string): Promise<boolean> {
    // Older runs may be another child's, so they are left to be asked about.
    const isGiven = !!learner || (await giveGuestsWork(id, own.progress, sameGuestSince()));
    if (!isGiven) return false;
    update({ id, leftByGuest: undefined }, !!learner);
    await remember(id);
    return true;
  }

  const isKept = useMemo(
    () => unclaimed > 0 && opened === browserStorage && hasGuestWeek(),
    [opened, unclaimed],
  );

  async function answer(isMine: boolean): Promise<void> {
    if (!isMine && isKept && learner) disownGuest(learner.id);
    else if (!isMine) await forgetGuest();
    else if (!learner || !(await giveGuestsWork(learner.id, present.leftByGuest, mayBeHersSince(learner.id))))
      return update({ status: 'failed' });
    update({ leftByGuest: undefined }, isMine);
  }

  return {
    ...own,
    learner,
    learners,
    turn,
    status: present.status ?? own.status,
    open,
    claim,
    nameOffers,
    offerName: () => setNameOffers((count) => count + 1),
    isTemporary: !!learner && storage === browserStorage && storageRisk() === 'frame',
    unclaimed: unclaimed > 0 ? { words: unclaimed, isKept, answer } : undefined,
    choose(id = '') {
      const left = learner ? present.leftByGuest : own.progress;
      const isAsked = !!id && countGuestWords(storage, left) > 0;
      if (!isAsked) void forgetGuest();
      update({ id, leftByGuest: isAsked ? left : undefined }, true);
      void remember(id);
    },
    resumeGuest() {
      update({ id: '', leftByGuest: undefined }, true);
      void remember('');
    },
    async add({ name, picture }, isPlaying) {
      const id = Math.random().toString(36).slice(2, 12);
      const added = { id, name: tidyName(name), picture };
      const enrol = (roster: Roster): Roster => ({ ...roster, learners: [...roster.learners, added] });
      if (!(await settle(changeRoster(storage, enrol)))) return undefined;
      if (storage === browserStorage) askToPersist();
      if (!isPlaying || (await claim(id))) return added;
      await settle(removeLearner(storage, id));
      update({ status: 'failed' });
      return undefined;
    },
    edit(id, change) {
      const edited = (one: Learner): Learner =>
        one.id === id ? { ...one, ...change, id, name: tidyName(change.name ?? one.name) } : one;
      return settle(
        changeRoster(storage, (roster) => ({ ...roster, learners: roster.learners.map(edited) })),
      );
    },
    erase: (id) => settle(removeLearner(storage, id)),
  };
}

import type { GardenRecord, HandIn, Progress } from '@learn-em/core';
import { guestProgress } from '../learners/guest-progress';
import { eraseChildren } from './children';
import { addCues, readCues, type CuedWord } from './cues';
import { addGarden, readGarden } from './gardens';
import { storedHandIns } from './hand-ins';
import type { Address, StoredKind } from './keys';
import { askToPersist, storageRisk, type StorageRisk } from './persistence';
import { openSlot, slotNames, type StorageSlot } from './slot';
import { browserStorage } from './storage';
import { watchStorage } from './watch';

export type BrowserStore = {
  /** One document. A child's is erased with the child, and a guest's goes with her when she takes a name. */
  open<Value extends object>(kind: StoredKind, address?: Address): StorageSlot<Value>;
  /** The names of the readable documents of a kind that has many. */
  names(kind: StoredKind, learnerId?: string): string[];
  /** Calls `onChange` when storage may have changed, until the function that it returns is called. */
  watch(onChange: () => void): () => void;
  /** Erases every learner and the guest, and leaves a teacher's lists. False if storage is blocked. */
  eraseChildren(): boolean;
  /** The words that a child has met in teachers' lists, the latest first. With no id, the child is the guest. */
  cues(learnerId: string | undefined): CuedWord[];
  /** Adds to those words, and the oldest make room. False if they could not be stored. */
  addCues(learnerId: string | undefined, words: readonly CuedWord[]): boolean;
  /** The record of a child's garden, if she has one that can be read. With no id, the child is the guest. */
  garden(learnerId: string | undefined): GardenRecord | undefined;
  /** Merges another record into hers. False if it could not be stored. */
  addGarden(learnerId: string | undefined, record: GardenRecord): Promise<boolean>;
  /** The guest's progress on this page, with the other words of her stored lessons and links. Her garden grows from it. */
  guestProgress(onThisPage: Progress): Progress;
  /** The work of the learners who have played links in this browser. Each `at` is when she last played. */
  handIns(): HandIn[];
  /** Asks the browser not to clear storage. Firefox prompts, so call it when there is work to keep, never on load. */
  persist(): void;
  /** Why this browser may erase what is stored by itself, if there is a known reason. */
  risk(): StorageRisk | undefined;
};

/** What a whole site keeps in this browser beside `useLearners(browserStorage)`. */
export const browserStore: BrowserStore = {
  open: openSlot,
  names: slotNames,
  watch: watchStorage,
  eraseChildren,
  cues: readCues,
  addCues,
  garden: readGarden,
  addGarden: (learnerId, record) => addGarden(browserStorage, learnerId, record),
  guestProgress: (onThisPage) => guestProgress(browserStorage, onThisPage),
  handIns: storedHandIns,
  persist: askToPersist,
  risk: storageRisk,
};

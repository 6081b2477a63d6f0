import { browserStore, today, type StorageSlot } from '@learn-em/react';
import * as v from 'valibot';
import { isWhole } from '../draft/saved-list';
import { addDays, mondayOf } from './days';
import { savedPlans, type SavedPlans } from './plan';

export const NOT_SAVED =
  'That was not saved: this browser’s storage is full or blocked. Your plan is as it was.';

/** It starts on the coming Monday, which may be today. */
function blank(): SavedPlans {
  const start = mondayOf(addDays(today(), 6));
  return { version: 1, plan: { start, testDay: 'friday', weeks: [], holidays: [] }, spares: [] };
}

/** Nothing if any of it is damaged or from a later release, since saving would then drop that part. */
export function parsePlans(stored: unknown): SavedPlans | undefined {
  const parsed = v.safeParse(savedPlans, stored);
  return parsed.success && isWhole(stored, parsed.output) ? parsed.output : undefined;
}

const latestNumber = (): number =>
  Math.max(1, ...browserStore.names('plan').map(Number).filter(Number.isInteger));
const slotOf = (number: number): StorageSlot<SavedPlans> =>
  browserStore.open<SavedPlans>('plan', { name: String(number) });

/** Nothing if what is stored cannot be read. */
export function loadPlans(): SavedPlans | undefined {
  const slot = slotOf(latestNumber());
  const stored = slot.read();
  if (stored) return parsePlans(stored);
  // Reading cannot tell an empty slot from an unreadable one, but a change that changes nothing can.
  return slot.change((same) => same) ? blank() : undefined;
}

/** Call it straight after `loadPlans`, so that it builds on what another tab has saved. False if it was not kept. */
export function savePlans(plans: SavedPlans): boolean {
  browserStore.persist();
  return !!loadPlans() && slotOf(latestNumber()).change(() => plans);
}

/** Begins an empty plan, and leaves the unreadable one as it is. */
export function beginAnotherPlan(): boolean {
  const latest = latestNumber();
  return [1, 2, 3].some((step) => slotOf(latest + step).change(blank));
}

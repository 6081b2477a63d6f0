import * as v from 'valibot';
import type { Desk } from '../draft/desk';
import { newId } from '../draft/draft';
import { fingerprintOf, fromSavedList, savedList, toSavedList } from '../draft/saved-list';
import type { Shelved } from '../draft/shelf';
import { counted } from '../counted';

const FORMAT = 'learn-em-lists';

/** The file of all a teacher's lists. It holds no ids, so restoring it can never land on a saved list. */
const listsFile = v.object({ format: v.literal(FORMAT), version: v.literal(1), lists: v.array(v.unknown()) });
const newerFile = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(2)) });

export function toListsFile(lists: readonly Shelved[]): string {
  const saved = lists.map(({ draft, savedAt }) => toSavedList(draft, savedAt));
  return JSON.stringify({ format: FORMAT, version: 1, lists: saved });
}

/** Judged by its beginning, so that a file that was cut short is still recognised, and called damaged. */
export async function isListsFile(file: Blob): Promise<boolean> {
  return /^\s*\{\s*"format"\s*:\s*"learn-em-lists"/.test(
    await file
      .slice(0, 200)
      .text()
      .catch(() => ''),
  );
}

export type Restored = { ok: boolean; message: string };

export async function restoreFile(desk: Desk, file: File): Promise<Restored> {
  if (await isListsFile(file)) return restoreLists(desk, await file.text().catch(() => ''));
  return {
    ok: false,
    message: `${file.name} is not a file of saved lists. To read its words, use Choose a file.`,
  };
}

/** Adds each list in the file that is not already here. No saved list changes. */
export function restoreLists(desk: Desk, text: string): Restored {
  const document = parsedJson(text);
  const file = v.safeParse(listsFile, document);
  if (!file.success) {
    const cause = v.is(newerFile, document)
      ? 'is from a newer version of Learn ’Em than this one'
      : 'is damaged or was cut short';
    return { ok: false, message: `This file of lists ${cause}. Your lists have not changed.` };
  }
  const here = new Set(desk.lists().map(({ draft }) => fingerprintOf(draft)));
  const counts = { added: 0, here: 0, unread: 0 };
  for (const item of file.output.lists) {
    const saved = v.safeParse(savedList, item);
    const draft = saved.success && fromSavedList(newId(), saved.output);
    const outcome = !draft ? 'unread' : here.has(fingerprintOf(draft)) ? 'here' : 'added';
    if (draft && outcome === 'added') desk.shelve(draft, saved.output.savedAt);
    counts[outcome]++;
  }
  const sentences = [
    `Restored ${counted(counts.added, 'list')}.`,
    counts.here > 0 && `${counted(counts.here, 'list was', 'lists were')} already here.`,
    counts.unread > 0 &&
      `${counted(counts.unread, 'list')} could not be read: damaged, or from a newer version.`,
  ];
  return { ok: true, message: sentences.filter(Boolean).join(' ') };
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

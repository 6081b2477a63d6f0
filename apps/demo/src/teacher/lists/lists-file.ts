import { readFormUrl } from '@learn-em/core';
import * as v from 'valibot';
import { today } from '@learn-em/react';
import { download } from '../../files/download';
import type { Desk } from '../draft/desk';
import { newId } from '../draft/draft';
import { fingerprintOf, fromSavedList, savedList, toSavedList } from '../draft/saved-list';
import { loadSetting, saveSetting, type Shelved } from '../draft/shelf';
import { counted } from '../counted';
import { plansForFile, restorePlans } from '../plan/backup';

const FORMAT = 'learn-em-lists';

/** The file of all a teacher's lists, and her plan. It holds no ids, so restoring it can never land on a saved list. */
const listsFile = v.object({
  format: v.literal(FORMAT),
  version: v.literal(1),
  lists: v.array(v.unknown()),
  plans: v.optional(v.unknown()),
  formUrl: v.optional(v.unknown()),
  slipLine: v.optional(v.unknown()),
});
const newerFile = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.minValue(2)) });

export function toListsFile(lists: readonly Shelved[]): string {
  const saved = lists.map(({ draft, savedAt }) => toSavedList(draft, savedAt));
  return JSON.stringify({
    format: FORMAT,
    version: 1,
    lists: saved,
    plans: plansForFile(lists.map(({ id }) => id)),
    formUrl: loadSetting('formUrl') || undefined,
    slipLine: loadSetting('slipLine') || undefined,
  });
}

/** Downloads the file, and says where to look for it. */
export function saveListsFile(desk: Desk): string {
  const name = `my-spelling-lists-${today()}.json`;
  download(name, toListsFile(desk.lists()), 'application/json');
  return `Look for ${name} in your downloads.`;
}

/** Judged without parsing, so that a file that was cut short is still recognised, and called damaged. */
export async function isListsFile(file: Blob): Promise<boolean> {
  const textOf = (part: Blob): Promise<string> => part.text().catch(() => '');
  if (!/^\s*\{/.test(await textOf(file.slice(0, 200)))) return false;
  // A tool that sorts the keys can put this one anywhere.
  return /"format"\s*:\s*"learn-em-lists"/.test(await textOf(file));
}

export type Restored = { ok: boolean; message: string };

export async function restoreFile(desk: Desk, file: File): Promise<Restored> {
  if (await isListsFile(file)) return restoreLists(desk, await file.text().catch(() => ''));
  return {
    ok: false,
    message: `${file.name} is not a file of saved lists. To read its words, use Choose a file.`,
  };
}

/** Adds each list in the file that is not already here. No saved list, plan or setting is replaced. */
export function restoreLists(desk: Desk, text: string): Restored {
  const document = parsedJson(text);
  const file = v.safeParse(listsFile, document);
  if (!file.success) {
    const cause = v.is(newerFile, document)
      ? 'is from a newer version of Learn ’Em than this one'
      : 'is damaged or was cut short';
    return { ok: false, message: `This file of lists ${cause}. Your lists have not changed.` };
  }
  const here = new Map(desk.lists().map(({ id, draft }) => [fingerprintOf(draft), id]));
  const { lists, plans, formUrl, slipLine } = file.output;
  const ids: (string | undefined)[] = [];
  const counts = { added: 0, here: 0, unread: 0 };
  for (const item of lists) {
    const saved = v.safeParse(savedList, item);
    const draft = saved.success && fromSavedList(newId(), saved.output);
    const outcome = !draft ? 'unread' : here.has(fingerprintOf(draft)) ? 'here' : 'added';
    if (draft && outcome === 'added') desk.shelve(draft, saved.output.savedAt);
    counts[outcome]++;
    ids.push(draft ? (here.get(fingerprintOf(draft)) ?? draft.id) : undefined);
  }
  if (typeof slipLine === 'string' && !loadSetting('slipLine')) saveSetting('slipLine', slipLine);
  const sentences = [
    (lists.length > 0 || plans === undefined) && `Restored ${counted(counts.added, 'list')}.`,
    counts.here > 0 && `${counted(counts.here, 'list was', 'lists were')} already here.`,
    counts.unread > 0 &&
      `${counted(counts.unread, 'list')} could not be read: damaged, or from a newer version.`,
    plans !== undefined && restorePlans(plans, ids),
    formUrl !== undefined && restoreForm(formUrl),
  ];
  return { ok: true, message: sentences.filter(Boolean).join(' ') };
}

function restoreForm(stored: unknown): string {
  const [form, own] = [readFormUrl(String(stored)), loadSetting('formUrl')];
  if (own === stored) return '';
  if (!form.ok) return 'The form link in this file is not one that can be used.';
  if (own) return own === form.url ? '' : 'Your own form link was kept.';
  return saveSetting('formUrl', form.url)
    ? `Restored your form link, at ${form.host}.`
    : 'Your form link could not be saved.';
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

import { decodeActivity, decodeLesson } from '@learn-em/core';
import { readWordList } from '@learn-em/core/import';
import { loadPack } from '@learn-em/core/packs';
import { draftOfLesson } from '../lesson/lessons';
import { isTestStep } from '../lesson/steps';
import { draftOfTest } from '../weeks/week-draft';
import type { Desk } from './desk';
import { draftOf, newDraft, type Draft } from './draft';
import { withRead } from './edits';
import { COULD_NOT_LOAD, openOnce } from './reading';

/** Opens a list, or says why not. Either way the list that was open stays as it was, among the saved ones. */
async function open(desk: Desk, make: () => Promise<Draft | string>): Promise<void> {
  const made = await make().catch(() => COULD_NOT_LOAD);
  if (typeof made === 'string') desk.show({ problem: made });
  else openOnce(desk, made);
}

export function openFile(desk: Desk, file: File): Promise<void> {
  return open(desk, async () => {
    const result = await readWordList(file, { fileName: file.name });
    if (!result.ok) return `${file.name}: ${result.error.message}`;
    return withRead(
      { ...newDraft(), file: { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) } },
      result,
    );
  });
}

export function openPack(desk: Desk, id: string): Promise<void> {
  return open(desk, async () => draftOf({ list: await loadPack(id) }));
}

/** The code in a link, iframe code or script snippet, with whatever follows it. Mail may have escaped the `#`. */
export function linkIn(text: string): string | undefined {
  return /(?:^\s*|#|%(?:25)*23|data-learn-em=")(v\d{1,3}-[a-z]{1,20}-[^"<&]*)/.exec(text)?.[1];
}

async function draftOfCode(code: string): Promise<Draft | string> {
  const lesson = await decodeLesson(code);
  if (lesson.ok) return draftOfLesson(lesson.lesson);
  if (code.startsWith('v1-lesson-')) return lesson.error.message;
  const result = await decodeActivity(code);
  if (!result.ok) return result.error.message;
  const { activity } = result;
  const draft = isTestStep(activity) ? await draftOfTest(activity) : draftOf(activity);
  return { ...draft, settings: activity.settings };
}

export function openLink(desk: Desk, code: string): Promise<void> {
  return open(desk, async () => {
    // Mail may have broken the link over several lines, or it may be followed by other text.
    const first = await draftOfCode(code.split(/\s/)[0] ?? '');
    return typeof first === 'string' ? draftOfCode(code) : first;
  });
}

import { unseal } from '../activity/unseal';
import type { Problem } from '../errors';
import { fromLessonDocument, type LessonDocument } from './document';
import { checkLesson, type Lesson } from './lesson';

/** The errors are those of `decodeActivity`, with `wrong-kind` for an activity's link. */
export type DecodedLesson = { ok: true; lesson: Lesson } | { ok: false; error: Problem };

/** The lesson in a link, or in the text after its `#`. It forgives what `decodeActivity` does, and never rejects. */
export async function decodeLesson(code: string): Promise<DecodedLesson> {
  return readLessonCode(code);
}

/** `decodeLesson` for a player that draws in the same task. */
export function readLessonCode(code: string): DecodedLesson {
  return unseal(code, true, (document: LessonDocument) => ({
    lesson: checkLesson(fromLessonDocument(document)),
  }));
}

import { allowedForm, refuseWrongOptions } from '../activity/encode';
import { sealDocument } from '../activity/seal';
import { LESSON_KIND } from '../activity/unseal';
import { toLessonDocument } from './document';
import { checkLesson, type Lesson } from './lesson';

/** The text after `#` in a lesson's link. It throws as `encodeActivity` does, and for wrong steps or a wrong date. */
export async function encodeLesson(lesson: Lesson): Promise<string> {
  const checked = checkLesson(lesson);
  lesson.steps.forEach(refuseWrongOptions);
  return sealDocument(LESSON_KIND, toLessonDocument({ ...checked, formUrl: allowedForm(lesson.formUrl) }));
}

import { encodeActivity, encodeLesson, type Activity, type Lesson } from '@learn-em/core';
import { isLesson } from '@learn-em/core/internal';

/** The text after `#` in the link of an activity or a lesson. */
export function codeOf(played: Activity | Lesson): Promise<string> {
  return isLesson(played) ? encodeLesson(played) : encodeActivity(played);
}

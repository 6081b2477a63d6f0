import { readCode, readLessonCode } from '@learn-em/core/internal';
import { flowerFiller } from '../opening/flower';
import { lessonFiller } from '../opening/lesson';
import { offerOpening } from '../opening/opening';
import { shelf } from './between-scripts';

export function readActivityLink(): void {
  const { code } = shelf();
  if (code === undefined) return;
  const decoded = (shelf().activity = readCode(code));
  if (decoded.ok) offerOpening(flowerFiller(decoded.activity));
}

export function readLessonLink(): void {
  const { code } = shelf();
  if (code === undefined) return;
  const decoded = (shelf().lesson = readLessonCode(code));
  if (decoded.ok) offerOpening(lessonFiller(decoded.lesson));
}

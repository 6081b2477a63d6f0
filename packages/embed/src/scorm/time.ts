import type { ScormVersion } from './lms';

const pad = (count: number): string => String(count).padStart(2, '0');

/** `00:01:05` in 1.2, which has room for 9,999 hours, and `PT65.12S` in 2004. */
export function duration(milliseconds: number, version: ScormVersion): string {
  // A device's clock can be put back during a lesson.
  const hundredths = Math.max(0, Math.round(milliseconds / 10));
  if (version === '2004') return `PT${hundredths / 100}S`;
  const seconds = Math.min(Math.round(hundredths / 100), 10_000 * 3600 - 1);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].map(pad).join(':');
}

/** The learner's own time: `09:30:00` in 1.2 and `2027-01-04T09:30:00` in 2004. Moodle refuses `toISOString()`. */
export function timestamp(at: number, version: ScormVersion): string {
  const date = new Date(at);
  const time = [date.getHours(), date.getMinutes(), date.getSeconds()].map(pad).join(':');
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(pad).join('-');
  return version === '1.2' ? time : `${day}T${time}`;
}

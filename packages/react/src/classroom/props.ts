import type { HandIn, Lesson } from '@learn-em/core';
import type { ClassReportMessages } from './lazy/messages';
import type { CommonProps } from '../frame/props';

/** Some of the register's names, under the teacher's own label. */
export type ClassGroup = { name: string; pupils: readonly string[] };

export type ClassReportProps = CommonProps<ClassReportMessages> & {
  /** Of any number of weeks, in any order. A repeated one changes nothing. */
  handIns?: readonly HandIn[];
  /** The children's names. Without it, the report cannot say who has not handed in. */
  register?: readonly string[];
  /** They name each group's grid. */
  groups?: readonly ClassGroup[];
  /** The class's name, shown with the week's title and on paper. */
  heading?: string;
  /** A sentence beside who has not handed in, on paper and in the CSV too, such as why that may be wrong. */
  note?: string;
  /** The week to show, as the `listId` of any of its lists. Null, or an unknown one, is the latest. */
  week?: string | null;
  /** The week to start on. */
  defaultWeek?: string;
  /** The teacher has picked a week. */
  onWeekChange?: (week: string) => void;
  /** Gives each cause a button, which makes a lesson for these children. */
  onReteach?: (lesson: Lesson, pupils: string[]) => void;
  /** Shows a waiting state, while the hand-ins are on their way. */
  loading?: boolean;
};

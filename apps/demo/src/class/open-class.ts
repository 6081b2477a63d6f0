import type { Entry, Matches } from './names/match';
import type { Edit, SchoolClass } from './school-class';

/** The class on the screen, as each part of the page needs it. */
export type OpenClass = {
  shown: SchoolClass;
  entries: readonly Entry[];
  matches: Matches;
  /** The promise says whether it was stored. */
  save: (edit: Edit) => Promise<boolean>;
  /** Tells the teacher what happened, and takes focus there: for a control that goes once it is used. */
  tell: (text: string) => void;
};

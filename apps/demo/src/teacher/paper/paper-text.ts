import { createContext, useContext } from 'react';
import type { PupilsLanguage } from '../defaults/in-force';
import { PAPER_TEXTS } from './languages';

export type PaperText = {
  name: string;
  date: string;
  /** Before the list’s rule, with its colon. */
  rule: string;
  coverTask: string;
  coverAbout: string;
  coverColumns: readonly [string, string, string, string];
  missingTask: string;
  missingAbout: string;
  /** What a screen reader says for a gap. */
  missingLetter: string;
  sortTask: string;
  sortAbout: string;
  /** For a sort whose headings are blank. */
  openSortAbout: string;
  /** On a card that heads a column of the sort. */
  heading: string;
  testTask: string;
  /** The title of a list that has none. */
  spellings: string;
  /** A slip’s line for parents. */
  practise: string;
  /** Follows `practise` on a slip that has a QR code. */
  scan: string;
  testOn: (day: string) => string;
  /** Beside the QR code on the board. */
  pointCamera: string;
};

/** The language of the link that a sheet or slip goes with. */
export const PaperLanguage = createContext<PupilsLanguage>('en');

type PaperInForce = PaperText & { lang: PupilsLanguage; dir: 'ltr' | 'rtl' };

export function paperTextIn(lang: PupilsLanguage): PaperInForce {
  return { ...PAPER_TEXTS[lang], lang, dir: ['ar', 'ur'].includes(lang) ? 'rtl' : 'ltr' };
}

export function usePaperText(): PaperInForce {
  return paperTextIn(useContext(PaperLanguage));
}

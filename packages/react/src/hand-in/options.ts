import type { HandIn } from '@learn-em/core';

/** A hand-in before the child has signed it. */
export type Work = Omit<HandIn, 'name' | 'at'>;

export type HandInOptions = {
  /** Goes before the code to make a link, such as `https://school.example/spelling/#/class/`. Without it, the code is bare. */
  handInUrl?: string;
  /** Called when Hand in has made a code, and again if the child copies or sends one that has changed since. */
  onHandIn?: (handIn: HandIn, code: string) => void;
};

export type Destination = HandInOptions & {
  /** A school's pre-filled Google or Microsoft form. Any other address is ignored. */
  formUrl?: string;
};

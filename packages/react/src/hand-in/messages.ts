import { learnerPicture } from '../learners/pictures';

/** The text that is there before Hand in is pressed. */
export type HandInFormMessages = {
  /** The language tag of these messages. */
  language?: string;
  summaryName?: string;
  handIn?: string;
  handInNeedsName?: string;
  /** Follows `handInNeedsName`, over the pictures that she can sign with. */
  handInPickPicture?: string;
  /** The name of one of those pictures, by its emoji. */
  learnerPicture?: (picture: string) => string;
  /** Spoken beside the box for her name, for a child who cannot read. The envelope is on the Hand in button. */
  handInGuide?: string;
  /** The part that makes the code could not be fetched. Pressing Hand in tries again. */
  handInFailed?: string;
};

/** The text that comes with the code. */
export type HandInWaysMessages = {
  handInShow?: string;
  /** In place of `handInShow`, when the school's form is the main way. */
  handInShowInstead?: string;
  /** Names the QR code, for a screen reader. */
  handInPicture?: (name: string) => string;
  handInForm?: string;
  /** Where the form is, such as `docs.google.com`. */
  handInFormHost?: (host: string) => string;
  /** Labels the link, or the bare code. */
  handInSend?: string;
  handInCopy?: string;
  handInCopied?: string;
  handInCopyByHand?: string;
  /** The work is too much for a code, or is not a valid hand-in. */
  handInNoCode?: string;
  handInDone?: string;
};

export type HandInMessages = HandInFormMessages & HandInWaysMessages;

export const handInFormMessages: Required<HandInFormMessages> = {
  language: 'en',
  summaryName: 'Your name',
  handIn: 'Hand in',
  handInNeedsName: 'Write your name first.',
  handInPickPicture: 'Or tap a picture, then the envelope.',
  learnerPicture,
  handInGuide: 'Your name goes in the box. Then tap the envelope.',
  handInFailed: 'Hand in did not open. Check your connection and try again, or reload the page.',
};

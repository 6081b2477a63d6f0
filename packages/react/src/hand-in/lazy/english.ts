import type { HandInWaysMessages } from '../messages';

export const handInWaysMessages: Required<HandInWaysMessages> = {
  handInShow: 'Show this to your teacher.',
  handInShowInstead: 'Or show this to your teacher.',
  handInPicture: (name) => `QR code with the work of ${name}`,
  handInForm: 'Send it to your teacher',
  handInFormHost: (host) => `This opens your school’s form at ${host}. Press Submit there.`,
  handInSend: 'You can copy this for your teacher.',
  handInCopy: 'Copy for my teacher',
  handInCopied: 'Copied! Paste it for your teacher.',
  handInCopyByHand: 'That does not work here. Copy it from the box.',
  handInNoCode: 'This work cannot be handed in here. Show your teacher your screen.',
  handInDone: 'Close',
};

import type { Direction } from '@learn-em/core';
import type { GameMessages } from '../messages/messages';
import type { SpeechMessages } from '../speech/messages';

export type OwnArcadeMessages = {
  arcadeStart: string;
  arcadePause: string;
  arcadeStop: string;
  /** The button on the board that starts or resumes. */
  arcadeGo: string;
  arcadeAgain: string;
  arcadePaused: string;
  /** The board's name, which says how to play. */
  arcadeBoard: string;
  /** The name of an on-screen arrow. */
  arcadeArrow: (direction: Direction) => string;
  /** Waits for one move in step mode. */
  arcadeWait: string;
  /** The hint button. */
  arcadePeek: string;
  arcadeLook: (word: string) => string;
  arcadeCorrect: (letter: string) => string;
  arcadeWrong: (letter: string, expected: string) => string;
  arcadeSpelled: (word: string) => string;
  arcadeMissed: (word: string) => string;
  /** Where something is, in squares from the player. Left and up are negative. */
  arcadeWhere: (name: string, right: number, down: number) => string;
  /** After being caught or run over with the word not yet spelled, and the button that goes on with it. */
  arcadeUnfinished?: string;
  arcadeTryAgain?: string;
  /** Says that Enter does not press Try again, though that is the button that stands out. */
  arcadeEnterSkips?: string;
  /** After the list's last word. */
  arcadeListOver?: string;
};

export type ArcadeMessages = GameMessages & SpeechMessages & OwnArcadeMessages;

export function steps(count: number, back: string, forward: string): string {
  return count ? ` ${Math.abs(count)} ${count < 0 ? back : forward}` : '';
}

export const arcadeMessages: Required<OwnArcadeMessages> = {
  arcadeStart: 'Start',
  arcadePause: 'Pause',
  arcadeStop: 'Stop',
  arcadeGo: 'Go!',
  arcadeAgain: 'Play again',
  arcadePaused: 'Paused',
  arcadeBoard: 'Enter to play, arrows to move, Space to wait',
  arcadeArrow: (direction) => direction,
  arcadeWait: 'Wait',
  arcadePeek: 'Look at the word',
  arcadeLook: (word) => `Look at the word: ${word}.`,
  arcadeCorrect: (letter) => `Yes, “${letter}”!`,
  arcadeWrong: (letter, expected) => `Not “${letter}”. Find “${expected}”.`,
  arcadeSpelled: (word) => `You got it! The word is ${word}.`,
  arcadeMissed: (word) => `Good try! The word is ${word}.`,
  arcadeUnfinished: 'That is not a spelling mistake.',
  arcadeTryAgain: 'Try again',
  arcadeEnterSkips: 'Enter skips this word.',
  arcadeListOver: 'That was the last word!',
  arcadeWhere: (name, right, down) => `${name}:${steps(right, 'left', 'right')}${steps(down, 'up', 'down')}.`,
};

import { today } from '@learn-em/react';

let asked: { word: string; turn: number; day: string } | undefined;

/** Notes the word that practice is waiting for, or that there is none. It outlasts the screen, as she may come back. */
export function setAskedWord(turn: number, word?: string): void {
  asked = word ? { word, turn, day: today() } : undefined;
}

/** The words that this child's garden must hide, or she could copy one and win its sun. */
export function askedWords(turn: number): string[] {
  return asked?.turn === turn && asked.day === today() ? [asked.word] : [];
}

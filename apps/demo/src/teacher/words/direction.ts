import type { WordEntry } from '@learn-em/core';

/** The way that a list's words are written, whatever the language of the instructions around them. */
export function directionOf(words: readonly WordEntry[]): 'ltr' | 'rtl' {
  return /^\P{L}*[\p{sc=Arab}\p{sc=Hebr}]/u.test(words[0]?.word ?? '') ? 'rtl' : 'ltr';
}

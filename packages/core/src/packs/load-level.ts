import type { Level, WordEntry } from '../words/word-list';

/** Fetches one level of the dictionary with its sentences and pictures. */
export async function loadLevel(level: Level): Promise<readonly WordEntry[]> {
  if (level === 'easy') return (await import('./generated/dictionary-easy')).easy;
  if (level === 'medium') return (await import('./generated/dictionary-medium')).medium;
  return (await import('./generated/dictionary-hard')).hard;
}

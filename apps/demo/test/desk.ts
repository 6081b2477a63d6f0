import { vi } from 'vitest';
import type { Desk } from '../src/teacher/draft/desk';
import { STRETCH_PAUSE } from '../src/teacher/draft/earlier-versions';
import { readOpenList } from '../src/teacher/draft/reading';

export function wait(time = STRETCH_PAUSE): void {
  vi.advanceTimersByTime(time);
}

/** Puts each text in the box in turn, and lets it be read. */
export async function enter(desk: Desk, ...texts: string[]): Promise<Desk> {
  for (const text of texts) {
    wait(100);
    desk.type(text);
    await readOpenList(desk);
  }
  return desk;
}

/** Types at the end of the box. ⌫ is Backspace. */
export async function typeKeys(desk: Desk, keys: string): Promise<void> {
  for (const key of keys) {
    const { text } = desk.state.draft;
    await enter(desk, key === '⌫' ? text.slice(0, -1) : text + key);
  }
}

import { afterEach, expect, it, vi } from 'vitest';
import { withRow } from './edits';
import { openDesk } from './held-desk';

afterEach(() => void vi.unstubAllGlobals());

const asksBeforeLeaving = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

it('holds a list, and asks before the page goes, only while the list is unsaved', () => {
  const storage = localStorage;
  const desk = openDesk();
  desk.change((draft) => withRow(draft, 'rain'));
  expect(asksBeforeLeaving()).toBe(false);
  vi.stubGlobal('localStorage', undefined);
  desk.change((draft) => withRow(draft, 'boat'));
  expect([openDesk().state.draft.rows.length, asksBeforeLeaving()]).toEqual([2, true]);
  vi.stubGlobal('localStorage', storage);
  desk.change((draft) => withRow(draft, 'coat'));
  expect([openDesk().state.draft.rows.length, asksBeforeLeaving()]).toEqual([3, false]);
});

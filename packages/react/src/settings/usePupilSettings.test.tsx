import { act, renderHook } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { PupilSettings } from '@learn-em/core';
import { useLearners } from '../learners/useLearners';
import { eraseChild } from '../store/children';
import fixture from '../store/fixtures/settings-v1.json';
import { browserStorage, type ProgressStorage } from '../store/storage';
import { usePupilSettings } from './usePupilSettings';

const KEY = 'learn-em:settings:ada';
const settle = (work?: () => unknown) =>
  act(async () => {
    await work?.();
    await new Promise((resolve) => setTimeout(resolve));
  });
const open = (defaults?: PupilSettings) =>
  renderHook(() => usePupilSettings(browserStorage, 'ada', defaults));
const stored = () => JSON.parse(localStorage.getItem(KEY)!);

beforeEach(() => localStorage.clear());
afterEach(async () => {
  vi.restoreAllMocks();
  await settle(() => Promise.all([eraseChild(browserStorage, 'ada'), eraseChild(browserStorage)]));
});

test('the first version opens whole, in the first render', () => {
  localStorage.setItem(KEY, JSON.stringify(fixture));
  const seen: PupilSettings[] = [];
  renderHook(() => seen.push(usePupilSettings(browserStorage, 'ada').settings));
  expect(seen[0]).toEqual(fixture.chosen);
});

test("only what she changes is stored, so another teacher's defaults apply to the rest", async () => {
  const first = open({ tint: 'blue', sounds: true });
  await settle(() => first.result.current.change({ tint: 'blue', sounds: false }));
  expect(stored()).toEqual({ version: 1, chosen: { sounds: false } });
  expect(open({ tint: 'peach', sounds: true }).result.current.settings).toEqual({
    tint: 'peach',
    sounds: false,
  });
});

test("another tab's change survives this one's, with a later release's setting, and is followed", async () => {
  const { result } = open();
  localStorage.setItem(KEY, '{"version":1,"chosen":{"tint":"green","ruler":true}}');
  await settle(() => result.current.change({ textSize: 'large' }));
  expect(stored().chosen).toEqual({ tint: 'green', ruler: true, textSize: 'large' });

  localStorage.setItem(KEY, '{"version":1,"chosen":{"textSize":"largest","tint":"mauve"}}');
  await settle(() => dispatchEvent(new Event('storage')));
  expect(result.current.settings).toEqual({ textSize: 'largest' });
});

test('with a full store her choices last for the visit, and are stored once there is room', async () => {
  const full = vi.spyOn(browserStorage, 'setItem').mockImplementation(() => {
    throw new Error('Full');
  });
  const first = open();
  await settle(() => first.result.current.change({ tint: 'cream' }));
  first.unmount();
  const { result } = open();
  expect(result.current).toMatchObject({ settings: { tint: 'cream' }, status: 'failed' });

  full.mockRestore();
  await settle(() => result.current.change({ sounds: true }));
  expect([result.current.status, stored().chosen]).toEqual(['kept', { tint: 'cream', sounds: true }]);
});

test.each(['{"version":1,"cho', 'null', '{"version":2}'])('%s is not overwritten', async (text) => {
  localStorage.setItem(KEY, text);
  const { result } = open();
  await settle(() => result.current.change({ tint: 'cream' }));
  expect(result.current).toMatchObject({ settings: { tint: 'cream' }, status: 'failed' });
  expect(localStorage.getItem(KEY)).toBe(text);
});

test('going back to the defaults keeps her language', async () => {
  localStorage.setItem(KEY, JSON.stringify(fixture));
  const { result } = open({ tint: 'blue' });
  await settle(() => result.current.reset());
  expect(result.current.settings).toEqual({ tint: 'blue', interfaceLanguage: 'es' });
});

const texts = new Map<string, string>();
const hosts: ProgressStorage = {
  getItem: async (key) => texts.get(key),
  setItem: async (key, text) => texts.set(key, text),
  removeItem: async (key) => texts.delete(key),
};

describe.each([
  ["the browser's storage", browserStorage, () => Object.keys(localStorage)],
  ["a host's storage", hosts, () => [...texts.keys()]],
])('in %s', (_, storage, keys) => {
  async function guestChooses() {
    const { result } = renderHook(() => {
      const learners = useLearners(storage);
      return { learners, ...usePupilSettings(storage, learners.learner?.id) };
    });
    await settle();
    await settle(() => result.current.change({ textSize: 'largest' }));
    return result;
  }

  test("a guest's settings go with her name, and are erased with it", async () => {
    const page = await guestChooses();
    await settle(() => page.current.learners.add({ name: 'Ada', picture: '' }, true));
    const { id } = page.current.learners.learner!;
    expect(page.current.settings).toEqual({ textSize: 'largest' });
    expect(keys().filter((key) => key.includes('settings'))).toEqual([`learn-em:settings:${id}`]);

    await settle(() => page.current.learners.choose());
    expect(page.current.settings).toEqual({});
    await settle(() => page.current.learners.choose(id));
    expect(page.current.settings).toEqual({ textSize: 'largest' });
    await settle(() => page.current.learners.erase(id));
    expect(keys()).toEqual([]);
  });

  test('the next guest does not inherit them', async () => {
    const page = await guestChooses();
    await settle(() => page.current.learners.choose());
    expect([page.current.settings, keys()]).toEqual([{}, []]);
  });
});

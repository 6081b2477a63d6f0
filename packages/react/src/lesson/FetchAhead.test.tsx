import { act, render } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LESSON } from '../../../core/test/lesson';
import { VIEWS } from '../generated/views';
import { AnyLesson } from './AnyLesson';

const { asked, failing } = vi.hoisted(() => {
  const asked: string[] = [];
  const failing = (name: string) => async () => {
    asked.push(name);
    throw new Error('offline');
  };
  return { asked, failing };
});
vi.mock('../sounds/load-sounds', () => ({ loadSounds: failing('sounds') }));
vi.mock('../hand-in/load-hand-in', () => ({ loadHandIn: failing('hand-in') }));
vi.mock('../garden/load-garden', () => ({ loadGarden: failing('garden') }));
vi.mock('../settings/load-settings', () => ({ loadSettings: failing('settings') }));

const wait = () => act(() => vi.advanceTimersByTimeAsync(1000));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('once its games have come, the home asks for all the rest, and says nothing of a failure', async () => {
  let arrive = () => {};
  const views = () => new Promise<typeof VIEWS>((resolve) => (arrive = () => resolve(VIEWS)));
  const { container } = render(<AnyLesson lesson={LESSON} views={views} locales={{}} />, {
    wrapper: StrictMode,
  });
  await wait();
  const home = container.innerHTML;
  expect(asked).toEqual([]);

  await act(async () => arrive());
  await wait();
  expect(asked).toEqual(['sounds', 'hand-in', 'garden', 'settings']);
  expect(container.innerHTML).toBe(home);
});

import { act, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { afterEach, expect, it, vi } from 'vitest';
import type { RecallProps } from '../recall/Recall';
import * as sounds from './lazy';

const loadSounds = vi.hoisted(() => vi.fn());
vi.mock('./load-sounds', () => ({ loadSounds }));

const part = (name: string) => document.querySelector(`[data-part=${name}]`);

/** A page of its own, which has not yet asked for the sounds, with "rain" missed as "rane". */
async function missRain(props?: Partial<RecallProps>) {
  vi.resetModules();
  const { Recall } = await import('../recall/Recall');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const request = { arrive: () => {}, fail: () => {} };
  loadSounds
    .mockReset()
    .mockReturnValue(
      new Promise((resolve, reject) =>
        Object.assign(request, { arrive: () => resolve(sounds), fail: () => reject(new Error('blocked')) }),
      ),
    );
  const game = (key: number) => (
    <Recall
      key={key}
      entry={{ word: 'rain' }}
      language="en"
      autoFocus
      defaultAttempts={['rane']}
      onAttempt={() => {}}
      onNext={() => {}}
      {...props}
    />
  );
  const { rerender } = render(game(0), { wrapper: StrictMode });
  return { ...request, nextWord: () => rerender(game(1)) };
}

afterEach(() => void vi.useRealTimers());

it('shows the marks at once, and announces nothing until it has its sentence', async () => {
  const { arrive } = await missRain();
  expect([part('marks') !== null, part('feedback')?.textContent]).toEqual([true, '']);
  await act(async () => arrive());
  expect(part('why')?.getAttribute('data-cause')).toBe('same-sound');
  expect(part('feedback')?.textContent).toMatch(
    /^That makes .* ai\. Write it again\..*You wrote: r, a, n, e/,
  );
});

it('uses the tips when the sounds fail, and does not ask again', async () => {
  const { fail, nextWord } = await missRain();
  await act(async () => fail());
  nextWord();
  expect([part('why'), loadSounds.mock.calls.length]).toEqual([null, 1]);
  expect(part('feedback')?.textContent).toContain('Nearly: ');
});

it('asks again when the connection is back, and explains the next miss', async () => {
  const { fail, nextWord } = await missRain();
  await act(async () => fail());
  loadSounds.mockResolvedValue(sounds);
  await act(async () => void dispatchEvent(new Event('online')));
  nextWord();
  expect(part('why')?.textContent).toContain('spelled ai');
});

it('keeps the tips that it has shown when the sounds come late, and explains the next miss', async () => {
  const { arrive } = await missRain();
  await act(async () => void vi.advanceTimersByTime(3000));
  const tips = part('feedback')?.textContent;
  expect(tips).toContain('Nearly: ');
  vi.useRealTimers();
  await act(async () => arrive());
  expect(part('feedback')?.textContent).toBe(tips);
  await userEvent.keyboard('rayn{Enter}');
  expect(part('why')?.textContent).toContain('spelled ai');
});

it.each([
  ['translated', { language: 'fr' }],
  ['reworded', { writeAgain: () => 'Encore !' }],
])('leaves a host its %s tips', async (_, messages) => {
  const { arrive } = await missRain({ messages });
  await act(async () => arrive());
  expect(part('why')).toBeNull();
  expect(part('feedback')?.textContent).toMatch(/Nearly: |Encore/);
});

it("uses a host's own sentence, with no English around it", async () => {
  const { arrive } = await missRain({
    messages: { language: 'fr', whyRightSound: 'Ici, c’est {expected}.' },
  });
  await act(async () => arrive());
  expect(part('feedback')?.textContent).toMatch(/^Ici, c’est ai\.\s*You wrote/);
});

import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, type ReactElement } from 'react';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { emptyProgress, recordAttempt, type Attempt, type Progress } from '@learn-em/core';
import { fakeSpeech, voice } from '../../test/fake-speech';
import { memoryStorage, progressAfter } from '../../test/garden-sample';
import { adoptGuest, eraseChild } from '../store/children';
import { browserStorage } from '../store/storage';
import { announceChange } from '../store/watch';
import { Garden } from './Garden';
import { GardenButton } from './GardenButton';
import { loadGarden } from './load-garden';

const WORDS = ['rain', 'day', 'play', 'train', 'paint'];
const KEY = 'learn-em:garden:fox';
const FOX = { storage: browserStorage, learnerId: 'fox' };

let at = 0;
function spell(progress: Progress, words: string[], day: number, how?: Partial<Attempt>): Progress {
  const attempt = { language: 'en', correct: true, source: 'recall', day: `2026-03-0${day}` } as const;
  return words.reduce((so, word) => recordAttempt(so, { ...attempt, word, at: ++at, ...how }), progress);
}
const oneDay = spell(emptyProgress(), WORDS, 1);
const twoDays = spell(oneDay, WORDS, 2);

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part=${name}]`);
const parts = (name: string) => [...document.querySelectorAll<HTMLElement>(`[data-part=${name}]`)];
const settle = () => act(() => new Promise((resolve) => setTimeout(resolve)));

async function show(element: ReactElement) {
  const page = render(element, { wrapper: StrictMode });
  await act(() => vi.dynamicImportSettled());
  await settle();
  return page;
}

async function press(name: string) {
  // A search by role takes seconds among so many shapes.
  const buttons = [...document.querySelectorAll('button')];
  fireEvent.click(buttons.find((one) => (one.getAttribute('aria-label') ?? one.textContent) === name)!);
  await settle();
}

async function plantTulip() {
  await press('Hello!');
  await press('Tulip');
  await press('Place 1');
}

beforeAll(loadGarden, 60_000);
beforeEach(() => localStorage.clear());
afterEach(() => vi.unstubAllGlobals());

describe('<Garden>', () => {
  it('shows what comes next when it is empty, and stores nothing', async () => {
    await show(<Garden progress={emptyProgress()} {...FOX} />);
    expect(part('next-reward')?.textContent).toContain('3 more suns, and a visitor will come!');
    expect(part('next-reward')?.querySelectorAll('[data-won=false]')).toHaveLength(3);
    expect(localStorage).toHaveLength(0);
  });

  it('celebrates a visitor once, who then says her name at a tap', async () => {
    const first = await show(<Garden progress={oneDay} {...FOX} />);
    expect(part('welcome')?.textContent).toContain('You have a new visitor!Bee');
    first.unmount();
    await show(<Garden progress={oneDay} {...FOX} />);
    expect(part('welcome')).toBeNull();
    await press('Bee');
    expect(part('visitor')?.textContent).toBe('Bee');
  });

  it('lets her choose a plant and move it, with focus following, and remembers where', async () => {
    const first = await show(<Garden progress={twoDays} {...FOX} />);
    await press('Hello!');
    expect(document.activeElement?.textContent).toBe('Daisy');
    await press('Tulip');
    expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Tulip', pressed: true }));
    await press('Place 1');
    expect(part('plant-choice')).toBeNull();
    first.unmount();

    await show(<Garden progress={twoDays} {...FOX} />);
    await press('Tulip');
    expect(parts('spot').findIndex(({ dataset }) => dataset.kind === 'tulip')).toBe(0);
    fireEvent.keyDown(parts('spot')[5]!, { key: 'Escape' });
    expect(parts('spot')).toEqual([document.activeElement]);
  });

  it('reads out an arrival as it comes, and a visitor or a word at a tap', async () => {
    const speech = fakeSpeech([voice('en-GB')]);
    const heard = () => speech.queue.map(({ text }) => text);
    await show(<Garden progress={oneDay} settings={{ readAloud: 'always' }} />);
    expect(heard()).toEqual(['You have a new visitor!', 'Bee']);
    await press('Bee');
    expect(heard()).toEqual(['Bee']);
    fireEvent.click(screen.getByText('rain'));
    expect(heard()).toEqual(['rain']);
  });

  it('hides the names of her words when asked', async () => {
    await show(<Garden progress={oneDay} hideWords />);
    expect(parts('plant')).toHaveLength(5);
    expect(document.body.innerHTML).not.toMatch(/rain|paint/);
  });

  it('draws two beds at most, however many words she has', async () => {
    await show(<Garden progress={progressAfter(1, 100)} />);
    expect(parts('plant')).toHaveLength(30);
    await press('Flower bed 2');
    await press('Flower bed 4');
    expect(parts('plant')).toHaveLength(40);
  });

  it('warns a guest, and offers to keep her garden', async () => {
    const onKeep = vi.fn();
    await show(<Garden progress={oneDay} onKeep={onKeep} />);
    expect(part('garden-warning')?.textContent).toContain('may not be here next time');
    await press('Keep my garden');
    expect(onKeep).toHaveBeenCalledOnce();
  });

  it.each(['{"version":2}', '{"ver'])('plays on over %s, says so, and leaves it', async (text) => {
    localStorage.setItem(KEY, text);
    await show(<Garden progress={twoDays} {...FOX} />);
    await plantTulip();
    expect(part('spot')?.dataset.kind).toBe('tulip');
    expect(part('garden-warning')?.textContent).toBe('Progress is not being kept.');
    expect(localStorage.getItem(KEY)).toBe(text);
  });

  it.each([
    ['the browser’s', browserStorage],
    ['a host’s', memoryStorage()],
  ])('goes with a guest who takes a name, and is erased with her, in %s storage', async (_, storage) => {
    const page = await show(<Garden progress={twoDays} storage={storage} />);
    await plantTulip();
    adoptGuest(storage, 'fox');
    page.rerender(<Garden progress={twoDays} storage={storage} learnerId="fox" />);
    await settle();
    expect(part('spot')?.dataset.kind).toBe('tulip');
    expect(part('welcome')).toBeNull();
    expect(storage.getItem('learn-em:garden:guest')).toBeFalsy();

    await eraseChild(storage, 'fox');
    act(announceChange);
    await settle();
    expect(storage.getItem(KEY)).toBeFalsy();
  });
});

describe('<GardenButton>', () => {
  async function gains(steps: Progress[], quiet?: boolean) {
    const page = await show(<GardenButton progress={emptyProgress()} {...FOX} />);
    const seen = [];
    for (const progress of steps) {
      const before = part('garden-gain');
      page.rerender(<GardenButton progress={progress} quiet={quiet} {...FOX} />);
      await act(() => vi.dynamicImportSettled());
      await settle();
      seen.push(part('garden-gain') === before ? undefined : part('garden-gain')?.dataset.gain);
    }
    return seen;
  }
  const met = spell(emptyProgress(), ['rain'], 1, { source: 'game' });
  const spelled = spell(met, ['rain'], 1);

  it('shows a seed, then a sun, and nothing for the same word again', async () => {
    expect(await gains([met, spelled, spell(spelled, ['rain'], 1)])).toEqual(['seed', 'sun', undefined]);
  });

  it('shows nothing in a test', async () => {
    expect(await gains([met, spelled, oneDay], true)).toEqual([undefined, undefined, undefined]);
    expect(part('garden-news')).toBeNull();
  });

  it('keeps what a later miss would take back, though the garden was never opened', async () => {
    const spoiled = spell(oneDay, WORDS, 1, { correct: false });
    await gains([oneDay, spoiled]);
    expect(part('garden-button')?.textContent).toBe('My garden Something new is here');
    await show(<Garden progress={spoiled} {...FOX} />);
    expect(parts('plant').map(({ dataset }) => dataset.growth)).toEqual(['1', '1', '1', '1', '1']);
    expect(part('visitor')?.dataset.visitor).toBe('bee');
    expect(part('garden-news')).toBeNull();
  });
});

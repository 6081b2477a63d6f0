import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, type ReactElement } from 'react';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { emptyProgress, recordAttempt, type Attempt, type Progress } from '@learn-em/core';
import { saveRun, startRun } from '@learn-em/core/internal';
import { fakeSpeech, voice } from '../../test/fake-speech';
import { memoryStorage, progressAfter } from '../../test/garden-sample';
import { LearnerBar } from '../learners/LearnerBar';
import { today } from '../learners/today';
import { useLearners } from '../learners/useLearners';
import { adoptGuest, eraseChild, eraseChildren } from '../store/children';
import { openRun } from '../store/runs';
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
beforeEach(() => void eraseChildren());
afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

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
    act(() => adoptGuest(storage, 'fox'));
    page.rerender(<Garden progress={twoDays} storage={storage} learnerId="fox" />);
    await settle();
    expect(part('spot')?.dataset.kind).toBe('tulip');
    expect(part('welcome')).toBeNull();
    expect(storage.getItem('learn-em:garden:guest')).toBeFalsy();

    await act(async () => eraseChild(storage, 'fox'));
    act(announceChange);
    await settle();
    expect(storage.getItem(KEY)).toBeFalsy();
  });
});

const TODAY = { day: today() };
const growths = () => parts('plant').map(({ dataset }) => dataset.growth);
const suns = () => part('next-reward')?.textContent;

describe('today’s play', () => {
  it('hides only the words that are listed', async () => {
    await show(<Garden progress={oneDay} hideWords={['Paint']} />);
    expect(document.body.innerHTML).toContain('train');
    expect(document.body.innerHTML).not.toContain('paint');
  });

  it('is held back until a test ends', async () => {
    (await show(<Garden progress={oneDay} {...FOX} />)).unmount();
    const tested = spell(oneDay, WORDS, 0, TODAY);
    const page = await show(<Garden progress={tested} quiet {...FOX} />);
    expect([growths().join(''), part('plant-choice')]).toEqual(['11111', null]);
    expect(suns()).toContain('2 more suns');
    page.rerender(<Garden progress={tested} {...FOX} />);
    await settle();
    expect(growths().join('')).toBe('22222');
    expect(part('plant-choice')).not.toBeNull();
  });

  it('is held back, and her words hidden, while a test is unfinished in another tab', async () => {
    const result = {
      game: 'test',
      language: 'en-GB',
      correct: true,
      source: 'recall',
      mistakes: 0,
      hints: 0,
    } as const;
    const answer = (words: string[]) =>
      openRun('fox', 'week').save({
        ...saveRun(startRun(WORDS, undefined, true)),
        results: words.map((word) => ({ ...result, word })),
      });
    answer(['rain', 'day']);
    await show(<Garden progress={spell(emptyProgress(), ['rain', 'day'], 0, TODAY)} {...FOX} />);
    expect([growths().join(''), document.body.innerHTML.includes('rain')]).toEqual(['00', false]);
    expect(suns()).toContain('3 more suns');
    answer(WORDS);
    act(announceChange);
    await settle();
    expect([growths().join(''), document.body.innerHTML.includes('rain')]).toEqual(['11', true]);
    expect(suns()).toContain('1 more sun');
  });

  it('says that a word which was missed and then spelled can grow tomorrow', async () => {
    const missed = spell(oneDay, ['rain'], 0, { ...TODAY, correct: false });
    await show(<Garden progress={spell(missed, ['rain'], 0, TODAY)} />);
    expect(suns()).toContain('can grow tomorrow');
  });

  it('shows a plant that a game has watered, and says what wins a sun', async () => {
    await show(<Garden progress={spell(oneDay, ['rain'], 0, { ...TODAY, source: 'game' })} />);
    expect(parts('watered').map((can) => can.closest('li')?.textContent)).toEqual(['rain']);
    expect(document.body.textContent).toContain('Spelling from memory wins suns.');
    expect(suns()).toContain('2 more suns');
  });

  it('keeps a move that a full storage refused, until she is erased', async () => {
    const first = await show(<Garden progress={twoDays} {...FOX} />);
    await plantTulip();
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('full');
    });
    for (const name of ['Tulip', 'Place 7']) await press(name);
    first.unmount();
    const second = await show(<Garden progress={twoDays} {...FOX} />);
    await press('Tulip');
    expect(parts('spot').findIndex(({ dataset }) => dataset.kind === 'tulip')).toBe(6);
    second.unmount();
    await eraseChild(browserStorage, 'fox');
    await show(<Garden progress={emptyProgress()} {...FOX} />);
    expect(part('spot')).toBeNull();
  });
});

describe('a guest whose words went with a reload', () => {
  function Site() {
    const learners = useLearners(browserStorage);
    const { progress, learner, offerName } = learners;
    return (
      <>
        <LearnerBar learners={learners} />
        <Garden
          progress={progress}
          storage={browserStorage}
          learnerId={learner?.id}
          onKeep={learner ? undefined : offerName}
        />
      </>
    );
  }
  async function tap(name: string) {
    fireEvent.click(part(name)!);
    await settle();
  }
  async function enrolAfter(opener: string) {
    (await show(<Garden progress={oneDay} storage={browserStorage} />)).unmount();
    await show(<Site />);
    await tap(opener);
    await press('🦊');
    await tap('add-learner');
    await settle();
  }

  it.each([
    ['Yes, that was me', 1],
    ['No, erase it', 0],
  ])('is asked about her garden, and answers %s', async (answer, visitors) => {
    await enrolAfter('not-you');
    expect(document.body.textContent).toContain('A guest played 5 words. Was that you?');
    await press(answer);
    await settle();
    expect(parts('visitor')).toHaveLength(visitors);
    expect(document.body.textContent).not.toContain('Was that you?');
    expect(localStorage.getItem('learn-em:garden:guest')).toBeNull();
  });

  it('is still warned, and keeps her garden from there with no question', async () => {
    await enrolAfter('keep-this-garden');
    expect([part('learner')?.textContent, parts('visitor').length]).toEqual(['🦊', 1]);
    expect(document.body.textContent).not.toContain('Was that you?');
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

  it('shows a watering can for each game on a word that can still grow', async () => {
    const game = (progress: Progress) => spell(progress, ['rain'], 0, { ...TODAY, source: 'game' });
    const once = game(met);
    expect(await gains([met, once, game(once)])).toEqual(['seed', 'water', 'water']);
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

import { act, cleanup, fireEvent, render } from '@testing-library/react';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import type { PupilSettings } from '@learn-em/core';
import { fakeSpeech, voice } from '../../test/fake-speech';
import { FlowerGame, spanishMessages, SpellingPractice, SpellingTest, type SavedRun } from '../index';
import { fetchSounds } from '../sounds/sounds-store';

const chimes = vi.hoisted((): string[] => []);
vi.mock('../speech/useChime', () => {
  const chime = (name: string) => void chimes.push(name);
  return { useChime: () => chime };
});

const stir = { word: 'stir', sentence: 'Stir the soup, and keep stirring.' };
const rabbit = { word: 'rabbit', clue: 'It hops.', translation: 'conejo' };
const GO_ON = 'Tap the arrow to go on.';
const BLANKED = 'blank the soup, and keep blank ring.';

const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
const part = (name: string) => all(`[data-part=${name}]`)[0]!;
const tap = (name: string) => fireEvent.click(part(name));
const keys = () => all('[data-letter]').map(({ textContent }) => textContent);
const type = (letters: string) => [...letters].forEach((key) => fireEvent.keyDown(part('game'), { key }));
const shaded = () =>
  all('[data-chunk=shaded]')
    .map(({ textContent }) => textContent)
    .join('');

function write(value: string) {
  fireEvent.change(part('answer'), { target: { value } });
  tap('check');
}

/** Gives what has been said since the last interruption. */
function listen(...languages: string[]) {
  const synthesis = fakeSpeech(languages.map((language) => voice(language)));
  return async () => {
    // Reading starts after the render, and what comes in the same moment joins it.
    await Promise.resolve();
    await act(() => new Promise((resolve) => setTimeout(resolve)));
    return synthesis.queue.map(({ text }) => text);
  };
}

const always: PupilSettings = { readAloud: 'always', speak: false };

beforeAll(fetchSounds);
afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
  vi.useRealTimers();
  chimes.length = 0;
});

test('the flower reads its clue without the answer, each guess, and then the clue whole', async () => {
  const heard = listen('en-GB');
  render(<FlowerGame words={[stir]} settings={always} />);
  expect(await heard()).toEqual([BLANKED, 'Pick a letter!']);
  type('a');
  expect(await heard()).toEqual(['No “A” in this word.']);
  tap('read-aloud');
  expect((await heard()).slice(0, 3)).toEqual([BLANKED, 'No “A” in this word.', '5 guesses left']);
  type('stir');
  expect(await heard()).toEqual(['You got it! The word is stir.', stir.sentence, GO_ON]);
});

test('a clue behind the hint button is not read until it shows', async () => {
  const heard = listen('en-GB');
  render(<FlowerGame words={[rabbit]} level="hard" settings={always} />);
  tap('read-aloud');
  expect(await heard()).not.toContain(rabbit.clue);
  expect(part('translate')).toBeUndefined();
  tap('hint');
  expect(await heard()).toContain(rabbit.clue);
});

test('with no voice for her language, the English clue is still read', async () => {
  const heard = listen('en-GB');
  render(<FlowerGame words={[rabbit]} messages={spanishMessages} settings={{ readAloud: 'on-tap' }} />);
  expect(await heard()).toEqual([]);
  tap('read-aloud');
  expect(await heard()).toEqual([rabbit.clue]);
});

test('with no voice there is no button to read', () => {
  listen();
  render(<FlowerGame words={[stir]} settings={always} />);
  expect(part('read-aloud')).toBeUndefined();
});

test('practice reads every step, and never the covered word', async () => {
  const heard = listen('en-GB');
  render(<SpellingPractice words={[stir]} settings={always} />);
  expect(await heard()).toEqual([stir.sentence, 'Look. Say it. Then cover it.', 'Tap the closed eye.']);
  tap('cover');
  expect(await heard()).toEqual([BLANKED, 'Write the word.', 'Then tap the tick.']);
  tap('check');
  expect(await heard()).toEqual(['Write something first.']);
  write('stur');
  expect(await heard()).toEqual([expect.stringMatching(/I, R.*Write it again/)]);
  expect(all('[data-part=read-aloud], [data-part=speak-why]')).toHaveLength(1);
  write('stir');
  expect(await heard()).toEqual(['That’s it. Well done!', GO_ON]);
});

test('a test reads each cue without its answer, and makes no sound that marks one', async () => {
  const heard = listen('en-GB');
  render(<SpellingTest words={[stir, rabbit, 'cat']} settings={always} />);
  expect(await heard()).toEqual([BLANKED, expect.stringContaining('word 1 of 3'), 'Then tap the arrow.']);
  write('stir');
  expect(await heard()).toEqual([rabbit.clue, 'Word 2', 'Write the word.']);
  tap('translate');
  expect(part('translation').textContent).toBe('conejo');
  write('rabit');
  expect(chimes).toEqual([]);
});

test('the flower chimes for a guess that counts, and not on resuming', () => {
  render(<FlowerGame word="cat" defaultMoves={[{ kind: 'guess', letter: 'c' }]} spellAtEnd />);
  type('zzcat');
  tap('next');
  write('kat');
  write('cat');
  expect(chimes).toEqual(['wrong', 'right', 'win', 'wrong', 'right']);
});

test('practice chimes at the end of a sitting', () => {
  render(<SpellingPractice words={['cat']} />);
  tap('cover');
  write('cat');
  tap('next');
  expect(chimes).toEqual(['right', 'win']);
});

test('fewer keys are the same in the flower and in practice, and a test keeps them all', () => {
  const settings = { fewerKeys: true };
  const [flower, practice, spellingTest] = [FlowerGame, SpellingPractice, SpellingTest].map((Game) => {
    cleanup();
    render(<Game words={['cat']} settings={settings} />);
    return keys();
  });
  expect(flower).toHaveLength(11);
  expect(practice).toEqual(flower);
  expect(spellingTest).toHaveLength(28);
});

test('a typed letter that has no key is a guess like any other, and gets its key', () => {
  render(<FlowerGame word="cat" settings={{ fewerKeys: true }} />);
  const letter = [...'qxzjvw'].find((one) => !keys().includes(one))!;
  type(letter);
  expect(all('[data-state=wrong]').map(({ textContent }) => textContent)).toEqual([letter]);
  expect(part('guesses-left').textContent).toBe('5 guesses left');
});

test('her letter order wins over the prop', () => {
  render(<SpellingTest words={['cat']} letterOrder="alphabetical" settings={{ letterOrder: 'keyboard' }} />);
  expect(keys().join('')).toMatch(/^qwerty/);
});

test('a word is in chunks only while all of it shows', () => {
  const settings = { wordChunks: true };
  render(<FlowerGame word="rabbit" settings={settings} />);
  type('rabi');
  expect(all('[data-chunk], [data-chunk-start]')).toEqual([]);
  type('t');
  expect(shaded()).toBe('bit');
  cleanup();

  render(<SpellingPractice words={['rabbit']} settings={settings} />);
  expect(shaded()).toBe('bit');
  tap('cover');
  expect(all('[data-chunk], [data-chunk-start]')).toEqual([]);
  tap('hint');
  expect(shaded()).toBe('bit');
});

test('a half-written test answer comes back, and never goes to the next word', () => {
  vi.useFakeTimers();
  let run: SavedRun | undefined;
  const open = () => {
    cleanup();
    render(<SpellingTest words={[rabbit, stir]} defaultRun={run} onRunChange={(now) => (run = now)} />);
  };
  const press = (letters: string) =>
    [...letters].forEach((key) => fireEvent.click(all(`[data-letter=${key}]`)[0]!));
  const pause = () => act(() => void vi.advanceTimersByTime(1000));
  open();
  press('rab');
  pause();
  open();
  press('bit');
  expect(part('answer').value).toBe('rabbit');
  tap('check');
  pause();
  open();
  expect(part('clue').textContent).toContain('the soup');
  expect(part('answer').value).toBe('');
});

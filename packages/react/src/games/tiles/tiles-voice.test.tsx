import { act, fireEvent, render } from '@testing-library/react';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { fakeSpeech, voice } from '../../../test/fake-speech';
import { fetchSounds } from '../../sounds/sounds-store';
import { useChime } from '../../speech/useChime';
import { WordTiles, type WordTilesProps } from './WordTiles';

vi.mock('../../speech/useChime');
const chime = vi.fn();
beforeAll(fetchSounds);
beforeEach(() => void vi.mocked(useChime).mockReturnValue(chime.mockClear()));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const BUILD = 'Tap the three blocks to build it.';
const RAIN = { word: 'rain', focus: 'r[ai]n', sentence: 'The rain is wet.' };

const parts = (name: string) => [...document.querySelectorAll<HTMLElement>(`[data-part=${name}]`)];
const tile = (text: string) => parts('tile').find((one) => one.textContent === text);
/** News is read in a microtask, and what comes before the next timer would wait behind it. */
const aMoment = () => act(() => Promise.resolve().then(() => new Promise<void>((done) => setTimeout(done))));

async function setUp(settings: WordTilesProps['settings']) {
  const synthesis = fakeSpeech([voice('en-GB')]);
  render(<WordTiles words={[RAIN]} seed={1} autoFocus settings={settings} />);
  await aMoment();
  const heard = () => synthesis.queue.map(({ text }) => text);
  async function tap(control: HTMLElement | undefined) {
    fireEvent.click(control!);
    await aMoment();
    return heard();
  }
  return { heard, tap };
}

test('reads each step as it comes, with tiles by their letters, and chimes', async () => {
  const { heard, tap } = await setUp({ readAloud: 'always' });
  expect(heard()).toEqual(['Listen to the word.', 'rain', RAIN.sentence, BUILD]);
  expect(await tap(parts('cover')[0])).toEqual(['rain', 'Which tile comes first?']);
  expect(await tap(tile('n'))).toEqual(['Not “N” here. Try another.']);
  await tap(tile('r'));
  expect(await tap(tile('ai'))).toEqual(['Yes, “A, I”!']);
  expect(await tap(tile('n'))).toEqual(['You got there! The word is rain.', 'Tap the arrow to go on.']);
  expect(chime.mock.calls.flat()).toEqual(['wrong', 'right', 'right', 'win']);
});

test('reads a word that is not dictated only while it is on show', async () => {
  const { tap } = await setUp({ readAloud: 'on-tap', speak: false });
  expect(await tap(parts('read-aloud')[0])).toEqual(['Look at the word.', 'rain', RAIN.sentence, BUILD]);
  await tap(parts('cover')[0]);
  expect(await tap(parts('read-aloud')[0])).toEqual(['The blank is wet.', 'Which tile comes first?']);
});

test('offers Build it only once the word can be seen or heard, and then it works', () => {
  vi.useFakeTimers();
  fakeSpeech([]);
  render(<WordTiles words={[RAIN]} autoFocus settings={{ readAloud: 'on-tap' }} />);
  fireEvent.keyDown(parts('game')[0]!, { key: 'Enter' });
  expect([parts('cover'), parts('tile')]).toEqual([[], []]);
  act(() => void vi.advanceTimersByTime(1000));
  expect([parts('word')[0]!.textContent, parts('read-aloud')]).toEqual(['rain', []]);
  fireEvent.click(parts('cover')[0]!);
  expect(tile('ai')).toBeDefined();
});

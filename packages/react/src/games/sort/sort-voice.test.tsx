import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { fakeSpeech, voice } from '../../../test/fake-speech';
import { spanishMessages, WordSort, type WordSortProps } from '../../index';
import { fetchSounds } from '../../sounds/sounds-store';
import { useChime } from '../../speech/useChime';

vi.mock('../../speech/useChime');
const chime = vi.fn();
beforeAll(fetchSounds);
beforeEach(() => void vi.mocked(useChime).mockReturnValue(chime.mockClear()));
afterEach(() => void vi.unstubAllGlobals());

const list = {
  language: 'en',
  rule: 'Use ay at the end.',
  words: [
    { word: 'rain', focus: 'r[ai]n', emoji: '🌧️' },
    { word: 'day', focus: 'd[ay]', emoji: '☀️' },
  ],
};
const RULE = 'Use A, Y at the end.';
const BEDS = 'The beds: 1, A, I; 2, A, Y.';
const WHY: Record<string, string> = {
  rain: '“rain” has “A, I” in it. Plant it in “A, I”.',
  day: '“day” ends in “A, Y”. Plant it in “A, Y”.',
};

const parts = (name: string) => [...document.querySelectorAll<HTMLElement>(`[data-part=${name}]`)];
const word = () => parts('word')[0]!.textContent;
const bed = (isRight: boolean) => parts('group')[Number((word() === 'day') === isRight)]!;
/** News is read in a microtask, and what comes before the next timer would wait behind it. */
const aMoment = () => act(() => Promise.resolve().then(() => new Promise<void>((done) => setTimeout(done))));

async function setUp(props: Partial<WordSortProps>, languages = ['en-GB']) {
  const synthesis = fakeSpeech(languages.map((language) => voice(language)));
  render(<WordSort words={list} autoFocus {...props} />);
  await aMoment();
  const heard = () => synthesis.queue.map(({ text }) => text);
  async function tap(control: HTMLElement | undefined) {
    fireEvent.click(control!);
    await aMoment();
    return heard();
  }
  return { synthesis, heard, tap };
}

test('reads the rule and the beds once, and each word and why one was wrong as they come', async () => {
  const { heard, tap } = await setUp({ speak: true, settings: { readAloud: 'always' } });
  expect(heard()).toEqual([RULE, word(), 'Which bed does it go in?', BEDS]);
  expect(await tap(bed(false))).toEqual([WHY[word()]]);
  expect(await tap(bed(true))).toEqual(['That’s it. Now it can grow!', 'Tap the arrow to go on.']);
  expect(await tap(parts('next')[0])).toEqual([word(), 'Which bed does it go in?']);
});

test('reads the rule, a bed or the question at a tap, and chooses no bed by it', async () => {
  const onRoundEnd = vi.fn();
  const { heard, tap } = await setUp({ settings: { readAloud: 'on-tap' }, onRoundEnd });
  expect(heard()).toEqual([]);
  expect(await tap(screen.getByRole('button', { name: 'Hear the rule' }))).toEqual([RULE]);
  expect(await tap(screen.getByRole('button', { name: 'Hear “ay”' }))).toEqual(['A, Y']);
  expect(await tap(parts('read-aloud')[0])).toEqual([word(), 'Which bed does it go in?', BEDS]);
  expect(onRoundEnd).not.toHaveBeenCalled();
});

test('says a name that is no spelling as words, in the voice of the list', async () => {
  const words = list.words.map((entry, at) => ({ ...entry, group: ['wet', 'dry'][at] }));
  const { synthesis } = await setUp(
    { words: { language: 'en', words }, messages: spanishMessages, settings: { readAloud: 'always' } },
    ['en-GB', 'es-ES'],
  );
  const english = synthesis.queue.filter(({ lang }) => lang === 'en-GB').map(({ text }) => text);
  expect(english).toEqual([word(), 'wet', 'dry']);
});

test.each([
  ['no voice', { readAloud: 'on-tap' }, []],
  ['no settings', undefined, ['en-GB']],
] as const)('has no button that reads with %s', async (_, settings, languages) => {
  await setUp({ settings }, [...languages]);
  expect(screen.getAllByRole('button')).toEqual(parts('group'));
});

test('chimes once for each choice, and at the end', async () => {
  const { tap } = await setUp({});
  for (const isRight of [false, false, true]) await tap(bed(isRight));
  await tap(parts('next')[0]);
  await tap(bed(true));
  await tap(parts('next')[0]);
  expect(chime.mock.calls.flat()).toEqual(['wrong', 'right', 'right', 'win']);
});

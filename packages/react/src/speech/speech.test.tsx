import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { fakeSpeech, voice } from '../../test/fake-speech';
import { FlowerGame } from '../index';

const speaker = () => screen.queryByRole('button', { name: 'Hear the word' });
const words = { language: 'en-GB', words: [{ word: 'their', sentence: 'They lost their hats.' }] };

afterEach(() => void vi.unstubAllGlobals());

test('says word, sentence, word in the nearest voice, with no backlog', () => {
  const synthesis = fakeSpeech([voice('fr-FR'), voice('en-US'), voice('en_GB')]);
  const { unmount } = render(<FlowerGame words={words} speak />);
  expect(synthesis.queue).toEqual([]);
  for (let i = 0; i < 10; i++) fireEvent.click(speaker()!);
  expect(synthesis.queue.map(({ text }) => text)).toEqual(['their', 'They lost their hats.', 'their']);
  const [{ rate, lang }] = synthesis.queue;
  fireEvent.click(screen.getByRole('button', { name: 'Hear it slowly' }));
  expect([lang, synthesis.queue[0].rate < rate]).toEqual(['en_GB', true]);
  unmount();
  expect(synthesis.queue).toEqual([]);
});

test('has no button without the API, or until an on-device voice of the language comes', () => {
  render(<FlowerGame words={words} speak />).unmount();
  const voices = [voice('fr-FR'), voice('en-GB', false)];
  const synthesis = fakeSpeech(voices);
  render(<FlowerGame words={words} speak autoFocus />);
  expect(speaker()).toBeNull();
  voices.push(voice('en-AU'));
  act(() => void synthesis.dispatchEvent(new Event('voiceschanged')));
  expect(speaker()).not.toBeNull();
  expect(synthesis.queue).toHaveLength(3);
});

test('a voice that fails takes its buttons away, but one that wants a tap does not', () => {
  const synthesis = fakeSpeech([voice('en-GB')]);
  render(<FlowerGame words={words} speak autoFocus />);
  act(() => synthesis.queue[0].onerror({ error: 'not-allowed' }));
  expect(speaker()).not.toBeNull();
  act(() => synthesis.queue[0].onerror({ error: 'synthesis-failed' }));
  expect(speaker()).toBeNull();
});

test("speaks plain English in the browser's own accent", () => {
  const synthesis = fakeSpeech([voice('en-US'), voice('en-IE')]);
  vi.stubGlobal('navigator', { languages: ['ga-IE', 'en-IE'] });
  render(<FlowerGame words={['rain']} speak autoFocus />);
  expect(synthesis.queue[0].lang).toBe('en-IE');
});

import { act, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { fakeSpeech, voice } from '../../test/fake-speech';
import { asWritten, FlowerGame, ReadAloud } from '../index';
import { clueToRead } from './phrases';

const button = () => screen.queryByRole('button', { name: 'Read this to me' });
const heard = ({ queue }) => queue.map(({ lang, text }) => `${lang} ${text}`);
const settle = () => act(() => new Promise((resolve) => setTimeout(resolve)));
const [onTap, always] = [{ readAloud: 'on-tap' }, { readAloud: 'always' }] as const;

afterEach(() => void vi.unstubAllGlobals());

test('has no button without the setting, the API or a voice for the text', () => {
  render(<ReadAloud phrases={['Hello']} settings={onTap} />);
  fakeSpeech([voice('en-GB')]);
  render(<ReadAloud phrases={['Hello']} />);
  render(<ReadAloud phrases={['', false, '…']} settings={onTap} />);
  const welsh = { messages: { language: 'cy' }, language: 'en', settings: onTap };
  render(<ReadAloud phrases={[`Y gair yw ${asWritten('cat')}.`]} {...welsh} />);
  expect(button()).toBeNull();
});

test('reads at a tap, with no backlog, and falls silent when it goes', async () => {
  const synthesis = fakeSpeech([voice('en-GB')]);
  const { unmount } = render(<ReadAloud phrases={['One.', 'Two.']} settings={onTap} />);
  await settle();
  expect(synthesis.queue).toEqual([]);
  for (let i = 0; i < 5; i++) fireEvent.click(button()!);
  expect(heard(synthesis)).toEqual(['en-GB One.', 'en-GB Two.']);
  unmount();
  expect(synthesis.queue).toEqual([]);
});

test.each([
  ['ar', `الكلمة هي ${asWritten('cat')}.`, ['ar الكلمة هي', 'en-GB cat']],
  ['es', 'Una catarata. La palabra es cat.', ['es Una catarata. La palabra es', 'en-GB cat']],
  ['es', 'Una catarata.', ['es Una catarata.']],
])("in %s, the list's voice says the word in %s", (language, phrase, expected) => {
  const synthesis = fakeSpeech([voice('en-GB'), voice(language)]);
  render(
    <ReadAloud phrases={[phrase]} word="cat" language="en-GB" messages={{ language }} settings={onTap} />,
  );
  fireEvent.click(button()!);
  expect(heard(synthesis)).toEqual(expected);
});

test('a clue leaves out its answer, and is still read with no voice for her own language', () => {
  const synthesis = fakeSpeech([voice('en-GB')]);
  const entry = { word: 'stir', sentence: 'We stir the soup. Stir it well.' };
  expect(clueToRead(entry, 'en-GB', { language: 'en', blank: 'blank' })).toEqual([
    { text: 'We blank the soup. blank it well.', language: 'en-GB' },
  ]);
  const messages = { language: 'cy', blank: 'bwlch' };
  render(<ReadAloud phrases={clueToRead(entry, 'en-GB', messages)} messages={messages} settings={onTap} />);
  fireEvent.click(button()!);
  expect(heard(synthesis)).toEqual(['en-GB We', 'en-GB the soup.', 'en-GB it well.']);
});

test('reads news as it comes, once, and again when its id changes', async () => {
  const synthesis = fakeSpeech([voice('en-GB')]);
  const speak = vi.spyOn(synthesis, 'speak');
  const page = (news, newsId) => (
    <ReadAloud phrases={['All']} {...{ news, newsId }} settings={{ ...always }} />
  );
  const { rerender } = render(page(['Yes!'], 1));
  for (const next of [page(['Yes!'], 1), page(['Yes!'], 2), page(['No.'], 2)]) {
    await settle();
    rerender(next);
  }
  await settle();
  expect(speak.mock.calls.map(([{ text }]) => text)).toEqual(['Yes!', 'Yes!', 'No.']);
  expect(heard(synthesis)).toEqual(['en-GB No.']);
});

test('news waits behind a word that is being dictated', async () => {
  const synthesis = fakeSpeech([voice('en-GB')]);
  render(
    <>
      <ReadAloud phrases={['Ready?']} settings={always} />
      <FlowerGame words={['cat']} language="en" speak autoFocus />
    </>,
  );
  await settle();
  expect(heard(synthesis)).toEqual(['en-GB cat', 'en-GB Ready?']);
});

test('follows her speed, and withdraws the button if the voice fails', () => {
  const synthesis = fakeSpeech([voice('en-GB')]);
  render(<ReadAloud phrases={['Hello']} settings={{ ...onTap, speechSpeed: 'slow' }} />);
  fireEvent.click(button()!);
  expect(synthesis.queue[0].rate).toBe(0.7);
  act(() => synthesis.queue[0].onerror({ error: 'not-allowed' }));
  expect(button()).not.toBeNull();
  act(() => synthesis.queue[0].onerror({ error: 'synthesis-failed' }));
  expect(button()).toBeNull();
});

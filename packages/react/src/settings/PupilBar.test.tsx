import { act, fireEvent, render, renderHook, screen, within } from '@testing-library/react';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import type { Activity } from '@learn-em/core';
import { SETTING_VALUES } from '@learn-em/core/internal';
import { fakeSpeech, voice } from '../../test/fake-speech';
import { ActivityPlayer } from '../activity/ActivityPlayer';
import spanish from '../locales/es';
import { useLanguageFrom, type Locale } from '../messages/locale';
import { LearnEmProvider } from '../provider/LearnEmProvider';
import { loadSettings } from './load-settings';
import { PupilBar, type PupilBarProps } from './PupilBar';

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part=${name}]`)!;
const click = (element: Element) => act(async () => void fireEvent.click(element));
const choice = (setting: string, value: string) =>
  document.querySelector<HTMLInputElement>(`[data-setting=${setting}] [value=${value}]`)!;
const offered = () =>
  [...document.querySelectorAll<HTMLElement>('[data-setting]')].map((one) => one.dataset.setting);

const RAIN: Activity = { game: 'flower', list: { language: 'en', words: [{ word: 'rain' }] } };

async function openSettings(props: PupilBarProps = {}) {
  const view = render(<PupilBar {...props} />);
  await click(part('settings'));
  return view;
}

beforeAll(loadSettings, 60_000);
afterEach(() => vi.unstubAllGlobals());

test('with a voice every setting is offered, and with none the three for speech are not', async () => {
  const silent = await openSettings();
  await screen.findByText('Colours');
  const withNoVoice = offered();
  expect(part('read-aloud')).toBeNull();
  silent.unmount();

  fakeSpeech([voice('en-GB')]);
  await openSettings();
  await screen.findByText('Read to me');
  expect(offered().sort()).toEqual(Object.keys(SETTING_VALUES).sort());
  expect(offered().filter((name) => !withNoVoice.includes(name))).toEqual([
    'readAloud',
    'speak',
    'speechSpeed',
  ]);
});

test('a choice shows in the panel itself, is reported with the rest, and is said at its new speed', async () => {
  const speech = fakeSpeech([voice('en-GB')]);
  const onSettingsChange = vi.fn();
  await openSettings({ defaultSettings: { theme: 'dark', readAloud: 'on-tap' }, onSettingsChange });
  await click(await screen.findByRole('radio', { name: 'Lilac' }));
  expect(part('pupil-bar').dataset).toMatchObject({ theme: 'garden', tint: 'lilac' });
  expect(onSettingsChange.mock.calls).toEqual([[{ theme: 'garden', readAloud: 'on-tap', tint: 'lilac' }]]);

  await click(choice('speechSpeed', 'slow'));
  expect(speech.queue.at(-1)).toMatchObject({ text: 'Slow', rate: 0.7 });
});

test('each language has its own name, tag and direction, and the panel says who translated', async () => {
  await openSettings();
  const arabic = await screen.findByRole('button', { name: 'العربية' });
  expect([arabic.lang, arabic.dir]).toEqual(['ar', 'rtl']);
  expect(part('model-written').textContent).toMatch(/AI model.*no person has checked/);
});

test('putting it all back is asked about first', async () => {
  const onReset = vi.fn();
  await openSettings({ onReset });
  await click(await screen.findByRole('button', { name: 'Put it all back' }));
  await click(part('reset-no'));
  expect(onReset).not.toHaveBeenCalled();
  await click(part('reset'));
  await click(part('reset-yes'));
  expect(onReset).toHaveBeenCalledOnce();
});

test("the player has no bar unless asked, and the host's settings win over the teacher's and the older options", () => {
  const activity: Activity = {
    ...RAIN,
    options: { theme: 'retro' },
    settings: { theme: 'dark', tint: 'blue', textSize: 'large' },
  };
  render(<ActivityPlayer activity={activity} settings={{ tint: 'peach' }} />);
  expect(part('pupil-bar')).toBeNull();
  expect(part('game').dataset).toMatchObject({ theme: 'dark', tint: 'peach', textSize: 'large' });
});

test("her own choices win over the host's settings and translation, and the round goes on", async () => {
  render(
    <LearnEmProvider messages={spanish} settings={{ textSize: 'large' }}>
      <ActivityPlayer activity={RAIN} pupilBar />
    </LearnEmProvider>,
  );
  fireEvent.keyDown(part('game'), { key: 'r' });
  await click(part('settings'));
  await click(await within(part('sheet')).findByRole('button', { name: 'English' }));
  await click(choice('textSize', 'largest'));
  fireEvent.keyDown(part('close'), { key: 'Escape' });

  expect(part('sheet')).toBeNull();
  expect(part('game').dataset.textSize).toBe('largest');
  expect([part('game').lang, part('word').textContent]).toEqual(['en', 'r']);
  expect(part('hint').textContent).toBe('Hint');
});

test('a language that cannot be fetched leaves the last in place, and is asked for again', async () => {
  const german = { ...spanish, language: 'de' };
  const de = vi
    .fn<() => Promise<Locale>>()
    .mockRejectedValueOnce(new Error('Offline'))
    .mockResolvedValue(german);
  const locales = { es: spanish, de };
  const { result, rerender } = renderHook((code) => useLanguageFrom(code, locales), {
    initialProps: 'es' as keyof typeof locales,
  });
  await act(async () => rerender('de'));
  expect(result.current).toEqual({ messages: spanish, status: 'failed' });
  await act(async () => void dispatchEvent(new Event('online')));
  expect(result.current).toEqual({ messages: german, status: 'ready' });
});

import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { decodeActivity, encodeLesson } from '@learn-em/core';
import { LESSON } from '../../../core/test/lesson';
import { fakeSpeech, voice } from '../../test/fake-speech';
import { ActivityProblem } from '../activity/ActivityProblem';
import {
  ActivityPlayer,
  browserStorage,
  HandInPanel,
  LearnEmProvider,
  LessonPlayer,
  type LessonPlayerProps,
} from '../index';
import spanish from '../locales/es';

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part="${name}"]`)!;
const step = (game: string) => document.querySelector<HTMLElement>(`[data-step="${game}"]`)!;
const bubbleIn = (element: Element) => element.querySelector<HTMLElement>('[data-part=read-aloud]')!;
const tick = () => act(async () => void (await new Promise((resolve) => setTimeout(resolve))));
/** What begins within one tick is read together, so the next tap must come after it. */
async function settle() {
  for (let ticks = 0; ticks < 3; ticks++) await tick();
}

let synthesis: ReturnType<typeof fakeSpeech>;
const said = () => synthesis.queue.map(({ text }) => text);

async function tap(element: HTMLElement) {
  fireEvent.click(element);
  await settle();
}

async function open({ settings = { readAloud: 'always' }, ...props }: Partial<LessonPlayerProps> = {}) {
  render(
    <LearnEmProvider settings={settings}>
      <LessonPlayer lesson={LESSON} settings={settings} {...props} />
    </LearnEmProvider>,
  );
  await settle();
}

async function write(...words: string[]) {
  for (const word of words) {
    fireEvent.input(part('answer'), { target: { value: word } });
    fireEvent.keyDown(part('answer'), { key: 'Enter' });
    await settle();
  }
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 4, 10) });
  synthesis = fakeSpeech([voice('en-GB'), voice('es-ES')]);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  localStorage.clear();
});

describe('the home', () => {
  test('reads the rule and the way on at first, and later only the way on', async () => {
    await open({ lesson: { ...LESSON, steps: [{ game: 'test' }, { game: 'flower' }] } });
    expect(said().slice(0, 3)).toEqual([
      'Adding I, N, G',
      `${LESSON.list.rule}\nhopping, running`,
      'Next: Test. Tap the picture under the arrow.',
    ]);
    await tap(step('test'));
    await write('hopping', 'runing', 'jumping', 'clapping');
    expect(said()).toEqual(
      expect.arrayContaining(['3 of 4 right', 'Tap the house to go back to your path.']),
    );
    await tap(bubbleIn(part('outcome')));
    expect(said().slice(2, 4)).toEqual(['to practise', 'running']);
    await tap(part('onward'));
    expect(said()).toEqual(['Next: Guess. Tap the picture under the arrow.']);
  });

  test("says an example in the list's voice, and a locked test's day in hers", async () => {
    const lesson = { ...LESSON, testFrom: '2027-01-08' };
    await open({ lesson, messages: spanish, settings: { readAloud: 'on-tap' } });
    expect(said()).toEqual([]);
    await tap(part('hear-example'));
    expect(synthesis.queue).toMatchObject([{ text: 'hopping', lang: 'en-GB' }]);
    await tap(step('test'));
    expect(synthesis.queue).toMatchObject([{ text: 'El dictado se abre el viernes.', lang: 'es-ES' }]);
  });

  test('does not say the rule in the middle of a test', async () => {
    await open();
    await tap(step('test'));
    await write('hopping');
    await tap(part('home'));
    await tap(bubbleIn(part('lesson')));
    expect(said()[0]).toBe('Your test is waiting for you.');
    expect(said().join()).not.toMatch(/running|jumping/);
  });

  test('has no dead button without a voice', async () => {
    fakeSpeech([]);
    await open();
    expect(['speak', 'hear-example', 'read-aloud', 'guide'].filter(part)).toEqual([]);
    expect(part('example').textContent).toContain('hopping');
  });
});

test('she hears the picture that she picks, and it signs her hand-in', async () => {
  await open({ storage: browserStorage, messages: spanish });
  await tap(part('keep-garden'));
  expect(said()[0]).toBe('¿Quién juega?');
  await tap(within(part('learners')).getByRole('button', { name: '🦉' }));
  expect(said()).toEqual(['búho', 'Luego toca la marca de visto.']);
  await tap(part('add-learner'));
  await tap(part('hand-in'));
  await screen.findByRole('img', { name: 'Código QR con el trabajo de 🦉' }, { timeout: 20_000 });
  await settle();
  expect(said()[0]).toBe('Enséñale esto a tu profe.');
});

test('Hand in says that it needs a name, at each press', async () => {
  const handIn = { learnerId: 'a', listId: 'b', title: '', language: 'en', days: [], results: [] };
  render(<HandInPanel handIn={handIn} settings={{ readAloud: 'always' }} />);
  for (let press = 0; press < 2; press++) {
    synthesis.queue = [];
    await tap(part('hand-in'));
    expect(said()).toContain('Write your name first.');
  }
});

test('a list with a group of tricky words calls her misses something else', async () => {
  const words = [
    { word: 'rain', group: 'ai' },
    { word: 'said', group: 'tricky words' },
  ];
  render(<ActivityPlayer activity={{ game: 'sort', list: { language: 'en', words } }} />);
  for (let word = 0; word < 2; word++) {
    for (const bed of document.querySelectorAll<HTMLElement>('[data-part=group]')) await tap(bed);
    await tap(part('next'));
  }
  expect(part('retry').textContent).toBe('Try one word again');
});

describe('a problem', () => {
  test("of a link's is shown and said in her language", async () => {
    const lesson = await encodeLesson(LESSON);
    const codes = ['', lesson.slice(0, 40), 'nonsense', 'v9-flower-1-a', lesson, 'a'.repeat(2_700_001)];
    const errors = (await Promise.all(codes.map(decodeActivity))).flatMap((one) => (one.ok ? [] : one.error));
    expect(new Set(errors.map(({ code }) => code)).size).toBe(6);
    for (const problem of errors) {
      const page = render(
        <ActivityProblem problem={problem} messages={spanish} settings={{ readAloud: 'always' }} />,
      );
      await settle();
      expect(part('problem').textContent).toMatch(/^Este enlace/);
      expect(synthesis.queue).toMatchObject([{ text: part('problem').textContent, lang: 'es-ES' }]);
      page.unmount();
    }
  });

  test('that her language has no words for is said by an English voice', async () => {
    const problem = { code: 'new', message: 'Something new.' };
    render(<ActivityProblem problem={problem} messages={spanish} settings={{ readAloud: 'always' }} />);
    await settle();
    expect(synthesis.queue).toMatchObject([{ text: 'Something new.', lang: 'en-GB' }]);
  });
});

import { act, fireEvent, render, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { left, LESSON, played } from '../../../core/test/lesson';
import { loadGarden } from '../garden/load-garden';
import { browserStorage, LessonPlayer, type LessonPlayerProps, type ProgressStorage } from '../index';
import notGuest from '../store/fixtures/not-guest-v1.json';
import { mayBeHersSince } from '../store/lessons';
import { removeLearner } from '../store/roster';
import { AnyLesson } from './AnyLesson';
import { VIEWS } from '../generated/views';

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part="${name}"]`);
const step = (game: string) => document.querySelector<HTMLElement>(`[data-step="${game}"]`)!;
const settle = () => act(async () => void (await new Promise((resolve) => setTimeout(resolve))));

async function click(element: HTMLElement | null) {
  fireEvent.click(element!);
  await settle();
}

async function open(props: Partial<LessonPlayerProps> = {}) {
  const page = render(
    <StrictMode>
      <LessonPlayer lesson={LESSON} {...props} />
    </StrictMode>,
  );
  await settle();
  return page;
}

async function write(...words: string[]) {
  for (const word of words) {
    if (part('cover')) await click(part('cover'));
    fireEvent.input(part('answer')!, { target: { value: word } });
    fireEvent.keyDown(part('answer')!, { key: 'Enter' });
    await settle();
    if (part('next')) await click(part('next'));
  }
}

function slowStorage() {
  const held = new Map<string, string>();
  const storage: ProgressStorage = {
    getItem: async (key) => held.get(key),
    setItem: async (key, text) => held.set(key, text),
    removeItem: async (key) => held.delete(key),
  };
  return { held, storage };
}

const lessonKey = () => Object.keys(localStorage).find((key) => key.startsWith('learn-em:lesson:'))!;

beforeAll(loadGarden, 60_000);
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 4, 10) }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  localStorage.clear();
});

test('with no storage it plays, reports each round once and stores nothing', async () => {
  const [onRoundEnd, onComplete] = [vi.fn(), vi.fn()];
  await open({ lesson: { ...LESSON, steps: [{ game: 'test' }] }, onRoundEnd, onComplete });
  expect(part('lesson')!.textContent).not.toContain('clapping');
  await click(step('test'));
  await write('hoping', 'running', 'jumping', 'clapping');
  expect(onRoundEnd.mock.calls.map(([{ correct }]) => correct)).toEqual([false, true, true, true]);
  await click(part('onward'));
  expect(step('test').dataset.state).toBe('done');
  expect(onComplete).toHaveBeenCalledOnce();
  expect(localStorage).toHaveLength(0);
});

test('the test says when it opens, and opens on a page left overnight', async () => {
  await open({ lesson: { ...LESSON, testFrom: '2027-01-05' } });
  await click(step('test'));
  expect(part('feedback')!.textContent).toBe('The test opens on Tuesday.');
  vi.setSystemTime(new Date(2027, 0, 5, 0, 1));
  fireEvent.focus(window);
  await settle();
  expect(step('test').dataset.state).toBe('todo');
});

test('the home and the garden name no word while a test is under way', async () => {
  await open({ defaultWork: left('test', undefined, { count: 1 }) });
  expect(step('test').textContent).toContain('Carry on');
  expect(document.body.textContent).not.toMatch(/hopping|double/);
  await click(part('garden'));
  await act(() => vi.dynamicImportSettled());
  await waitFor(() => expect(document.querySelectorAll('[data-part=plant]')).toHaveLength(3), {
    timeout: 9000,
  });
  expect(document.body.textContent).not.toContain('hopping');
});

test('work on another list is ignored', async () => {
  await open({
    lesson: { ...LESSON, list: { ...LESSON.list, title: 'Next week' } },
    defaultWork: left('sort'),
  });
  expect(step('sort').dataset.state).toBe('todo');
});

test('a lesson that cannot be played says why', async () => {
  const { container } = await open({ lesson: { ...LESSON, steps: [] } });
  expect(container.textContent).toBe('A lesson needs from 1 to 20 steps.');
});

test('a server draws the home', () => {
  expect(renderToString(<LessonPlayer lesson={LESSON} />)).toContain('data-step="sort"');
});

test('games that do not come can be asked for again', async () => {
  const views = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(VIEWS);
  render(<AnyLesson lesson={LESSON} views={views} locales={{}} />);
  await click(step('flower'));
  await click(part('try-again'));
  expect(document.querySelector('[data-game=flower]')).not.toBeNull();
});

describe('with backButton', () => {
  const travel = (by: number) =>
    act(
      () =>
        new Promise((resolve) => {
          addEventListener('popstate', resolve, { once: true });
          history.go(by);
        }),
    );

  test.each([
    ['[data-step=practice]', '[data-game=practice]'],
    ['[data-part=hand-in]', '[data-part=hand-in-panel]'],
  ])('Back leaves %s for the home, and Forward opens it again', async (button, screen) => {
    await open({ backButton: true });
    await click(document.querySelector<HTMLElement>(button));
    await travel(-1);
    expect(part('lesson')).not.toBeNull();
    await travel(1);
    expect(document.querySelector(screen)).not.toBeNull();
    await travel(-1);
    expect([!!part('lesson'), history.state]).toEqual([true, null]);
  });

  test('Forward does not open a test before its day', async () => {
    const { rerender } = render(<LessonPlayer lesson={LESSON} backButton />);
    await click(step('test'));
    await travel(-1);
    rerender(<LessonPlayer lesson={{ ...LESSON, testFrom: '2027-01-08' }} backButton />);
    await travel(1);
    await waitFor(() => expect(history.state).toBeNull());
    expect(step('test').dataset.state).toBe('locked');
  });
});

describe("in a host's storage", () => {
  test('each child has her own week, and erasing her leaves nothing', async () => {
    const { held, storage } = slowStorage();
    const first = await open({ storage, learnerId: '7' });
    await click(step('practice'));
    await write('hopping');
    first.rerender(<LessonPlayer lesson={LESSON} storage={storage} learnerId="8" />);
    await settle();
    expect(step('practice').textContent).not.toContain('Carry on');
    first.unmount();

    vi.setSystemTime(new Date(2027, 0, 7));
    const later = await open({ storage, learnerId: '7' });
    expect(part('progress')!.textContent).toContain('Word 2 of 3');
    later.unmount();
    await removeLearner(storage, '7');
    expect([...held.keys()]).toEqual([]);
    expect(localStorage).toHaveLength(0);
  });

  test("a guest's week goes with her when she takes a name", async () => {
    const { held, storage } = slowStorage();
    await open({ storage });
    await click(step('practice'));
    await write('hopping');
    await click(part('home'));
    expect(held.size).toBe(0);
    await click(part('keep-garden'));
    fireEvent.change(part('learners')!.querySelector('input')!, { target: { value: 'Ada' } });
    await click(part('add-learner'));
    await waitFor(() => expect([...held.keys()].join()).toContain('learn-em:lesson:'));
    expect(step('practice').textContent).toContain('Carry on');
  });
});

describe('in the browser', () => {
  test.each([undefined, '7'])("practice brings back last week's words for %s", async (learnerId) => {
    const list = { language: 'en', words: [{ word: 'rain', sentence: 'The rain fell.' }] };
    const lastWeek = await open({
      storage: browserStorage,
      learnerId,
      lesson: { list, steps: [{ game: 'test' }] },
    });
    await click(step('test'));
    await write('rane');
    lastWeek.unmount();

    vi.setSystemTime(new Date(2027, 0, 11));
    await open({ storage: browserStorage, learnerId });
    await click(step('practice'));
    await write('hopping', 'running', 'jumping');
    expect(part('progress')!.textContent).toContain('Word 4 of 4');
    await write('rain');
    await click(part('onward'));
    await click(step('practice'));
    expect(part('progress')!.textContent).toContain('Word 1 of 3');
  });

  test('a new guest is asked before a week is erased', async () => {
    await open({ storage: browserStorage, defaultWork: left('sort') });
    await click(part('not-you'));
    await click(part('guest'));
    await click(part('guest-week-yes'));
    expect(step('sort').dataset.state).toBe('done');
    await click(part('not-you'));
    await click(part('guest'));
    await click(part('guest-week-no'));
    expect(step('sort').dataset.state).toBe('todo');
    expect(localStorage).toHaveLength(0);
  });

  test("a brother's no leaves the guest's week, is remembered, and she can come back to it", async () => {
    const first = await open({ storage: browserStorage, defaultWork: left('sort') });
    await click(part('not-you'));
    fireEvent.change(part('learners')!.querySelector('input')!, { target: { value: 'Ben' } });
    await click(part('add-learner'));
    expect(part('guest-words-no')!.textContent).toBe('No');
    await click(part('guest-words-no'));
    first.unmount();

    await open({ storage: browserStorage });
    expect([part('learner')!.textContent, step('sort').dataset.state, part('guest-words')]).toEqual([
      'Ben',
      'todo',
      null,
    ]);
    await click(part('not-you'));
    await click(part('guest'));
    await click(part('guest-week-yes'));
    expect([part('learner'), step('sort').dataset.state]).toEqual([null, 'done']);
  });

  test('a frozen no is still remembered', () => {
    localStorage.setItem('learn-em:not-guest:7', JSON.stringify(notGuest));
    expect(mayBeHersSince('7')).toBe(1799143200000);
  });

  test('a named child is told in the step, where there is no bar, that the store is full', async () => {
    await open({ storage: browserStorage });
    await click(part('keep-garden'));
    fireEvent.change(part('learners')!.querySelector('input')!, { target: { value: 'Ada' } });
    await click(part('add-learner'));
    vi.spyOn(browserStorage, 'setItem').mockRejectedValue(new Error('full'));
    await click(step('test'));
    await write('hopping');
    expect(part('not-kept')).not.toBeNull();
  });

  test.each(['{"version":1,"rou', 'null', '{"version":2}', '{"version":1,"rounds":7}'])(
    'it plays on over %s, says so, and leaves it',
    async (text) => {
      (await open({ storage: browserStorage, learnerId: '7', defaultWork: left('sort') })).unmount();
      localStorage.setItem(lessonKey(), text);
      await open({ storage: browserStorage, learnerId: '7' });
      await click(step('practice'));
      await write('hopping');
      expect(part('progress')!.textContent).toContain('Word 2 of 3');
      expect(part('not-kept')).not.toBeNull();
      expect(localStorage.getItem(lessonKey())).toBe(text);
    },
  );

  test('a full store says so, and catches up when there is room', async () => {
    await open({ storage: browserStorage, learnerId: '7' });
    const full = vi.spyOn(browserStorage, 'setItem').mockImplementation(() => {
      throw new Error('full');
    });
    await click(step('practice'));
    await write('hopping');
    expect(part('not-kept')).not.toBeNull();
    full.mockRestore();
    await write('running');
    expect(part('not-kept')).toBeNull();
    expect(JSON.parse(localStorage.getItem(lessonKey())!).rounds).toHaveLength(2);
  });

  test('work that another tab erases goes from the screen, and is not written back', async () => {
    await open({
      storage: browserStorage,
      learnerId: '7',
      defaultWork: played('practice', undefined, { count: 1 }),
    });
    localStorage.clear();
    fireEvent(window, new Event('storage'));
    await settle();
    expect(step('practice').textContent).not.toContain('Carry on');
    expect(localStorage).toHaveLength(0);
  });

  test('a week is cleared away sixty days after she last played it', async () => {
    (await open({ storage: browserStorage, learnerId: '7', defaultWork: left('sort') })).unmount();
    vi.setSystemTime(new Date(2027, 2, 6));
    await open({
      storage: browserStorage,
      learnerId: '7',
      lesson: { ...LESSON, list: { ...LESSON.list, title: 'b' } },
    });
    expect(lessonKey()).toBeUndefined();
  });
});

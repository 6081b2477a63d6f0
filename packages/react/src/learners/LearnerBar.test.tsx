import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { wordStandings } from '@learn-em/core';
import frozen from '../store/fixtures/learners-v1.json';
import { LearnerBar } from './LearnerBar';
import type { ProgressStorage } from '../store/storage';
import { today } from './today';
import { useLearners, type UseLearnersResult } from './useLearners';

let latest: UseLearnersResult;

function Device({
  storage,
  onRender,
}: {
  storage: ProgressStorage;
  onRender?: (now: UseLearnersResult) => void;
}) {
  const learners = useLearners(storage);
  onRender?.(learners);
  return <LearnerBar learners={learners} />;
}

async function setUp(roster?: string, change?: Partial<ProgressStorage>) {
  const disk = new Map(roster === undefined ? [] : [['learn-em:learners', roster]]);
  const storage: ProgressStorage = {
    getItem: async (key) => disk.get(key),
    setItem: async (key, text) => disk.set(key, text),
    removeItem: async (key) => disk.delete(key),
    ...change,
  };
  render(<Device storage={storage} onRender={(now) => (latest = now)} />, { wrapper: StrictMode });
  await waitFor(() => expect(latest.status).not.toBe('loading'));
  return disk;
}

const press = (name: string) => userEvent.click(screen.getAllByRole('button', { name }).pop()!);
const words = () => wordStandings(latest.progress, today()).map(({ word }) => word);
const lose = (word: string) =>
  act(async () =>
    latest.record({
      game: 'flower',
      word,
      language: 'en',
      correct: false,
      source: 'game',
      mistakes: 6,
      hints: 0,
    }),
  );

it('stores nothing for a guest, and gives the next guest a clean start', async () => {
  const disk = await setUp();
  await lose('rain');
  expect(words()).toEqual(['rain']);
  for (const name of ['Not you?', 'Close']) await press(name);
  expect(words()).toEqual(['rain']);
  for (const name of ['Not you?', 'Guest']) await press(name);
  expect([words(), latest.turn, disk.size]).toEqual([[], 1, 0]);
});

it("keeps a guest's garden under a picture, apart from the next child's", async () => {
  await setUp();
  await lose('rain');
  for (const name of ['Keep my garden', '🦊', 'Keep my garden']) await press(name);
  await waitFor(() => expect([latest.learner?.picture, words(), latest.turn]).toEqual(['🦊', ['rain'], 0]));

  await press('Not you?');
  await userEvent.type(screen.getByLabelText('Nickname'), '<b>Bo{Enter}');
  await waitFor(() => expect([latest.learner?.name, words(), latest.turn]).toEqual(['<b>Bo', [], 1]));
  await lose('sun');

  await press('Not you?');
  await userEvent.click(screen.getAllByRole('button', { name: '🦊' })[0]!);
  await waitFor(() => expect(words()).toEqual(['rain']));
});

it("does not give a guest's words to the next child's new garden", async () => {
  const disk = await setUp();
  await lose('rain');
  for (const name of ['Not you?', '🦊', 'Keep my garden']) await press(name);
  await waitFor(() => expect([latest.learner?.picture, words(), disk.size]).toEqual(['🦊', [], 1]));
  await press('No, erase it');
  expect([screen.queryByRole('alert'), words(), disk.size]).toEqual([null, [], 1]);
});

it("gives a guest's words to the child who says that she was the guest", async () => {
  await setUp();
  await lose('rain');
  for (const name of ['Not you?', '🦊', 'Keep my garden']) await press(name);
  expect((await screen.findByRole('alert')).textContent).toBe('A guest played 1 word. Was that you?');
  await press('Yes, that was me');
  await waitFor(() => expect([words(), screen.queryByRole('alert')]).toEqual([['rain'], null]));
});

it('adds the words of a guest who keeps her garden under a name that is there already', async () => {
  await setUp(JSON.stringify(frozen));
  await lose('sun');
  for (const name of ['Not you?', 'Guest']) await press(name);
  await lose('rain');
  for (const name of ['Keep my garden', '🦊 Fox']) await press(name);
  await waitFor(() => expect([latest.learner?.name, words()]).toEqual(['Fox', ['rain', 'sun']]));
});

it('opens version 1 of the roster on whoever played last, and refuses a second child of one name', async () => {
  await setUp(JSON.stringify(frozen));
  expect(latest.learner).toEqual({ id: 'k3f9a1xq', name: 'Fox', picture: '🦊' });
  for (const name of ['Not you?', '🐸', 'Keep my garden']) await press(name);
  expect(screen.getByRole('alert').textContent).toContain('Someone has that one');
  await userEvent.keyboard('{Escape}');
  expect([document.activeElement?.textContent, latest.learners.length]).toEqual(['Not you?', 2]);
});

it('leaves nothing of an erased learner', async () => {
  const disk = await setUp(JSON.stringify(frozen));
  await lose('rain');
  for (const { id } of frozen.learners) await act(() => latest.erase(id));
  expect([latest.learner, words(), disk.size]).toEqual([undefined, [], 0]);
});

it.each(['null', '{"version":1,"lea', '{"version":2}'])(
  'plays on, and does not overwrite %s',
  async (text) => {
    const disk = await setUp(text);
    await press('Not you?');
    await lose('rain');
    expect(screen.getByRole('alert').textContent).toBe('Progress is not being kept.');
    expect([words(), [...disk.values()]]).toEqual([['rain'], [text]]);
  },
);

it('leaves a guest their progress when storage is full', async () => {
  await setUp(undefined, { setItem: () => Promise.reject(new Error('Full')) });
  await lose('rain');
  for (const name of ['Keep my garden', '🦊', 'Keep my garden']) await press(name);
  await waitFor(() =>
    expect([latest.status, latest.learner, words()]).toEqual(['failed', undefined, ['rain']]),
  );
});

it('renders on a server without touching storage', () => {
  expect(renderToString(<Device storage={{} as ProgressStorage} />)).toContain('Not you?');
});

it.each<[string, (outside: HTMLElement) => unknown]>([
  ['a tap', (outside) => fireEvent.click(outside)],
  ['Escape', (outside) => fireEvent.keyDown(outside, { key: 'Escape' })],
  ['going back', () => fireEvent.popState(window)],
])('closes the chooser on %s outside it', async (_, leave) => {
  await setUp();
  render(<button type="button">Frog</button>);
  await press('Not you?');
  await press('🦊');
  await userEvent.click(screen.getByText('Who is playing?'));
  expect(screen.queryByRole('group', { name: 'Who is playing?' })).not.toBeNull();
  leave(screen.getByText('Frog'));
  expect(screen.queryByRole('group', { name: 'Who is playing?' })).toBeNull();
});

it('keeps the chooser open when a game that arrives late takes focus', async () => {
  await setUp();
  render(<button type="button">Frog</button>);
  await press('Not you?');
  act(() => screen.getByText('Frog').focus());
  expect(screen.queryByRole('group', { name: 'Who is playing?' })).not.toBeNull();
});

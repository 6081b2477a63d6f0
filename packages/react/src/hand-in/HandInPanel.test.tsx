import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { HandIn, RoundResult } from '@learn-em/core';
import { readHandIns } from '@learn-em/core/classroom';
import { HandInPanel } from './HandInPanel';
import * as lazy from './lazy';

const { loadHandIn } = vi.hoisted(() => ({ loadHandIn: vi.fn() }));
vi.mock('./load-hand-in', () => ({ loadHandIn }));

const rain: RoundResult = {
  game: 'flower',
  word: 'rain',
  language: 'en',
  correct: true,
  source: 'game',
  mistakes: 1,
  hints: 0,
};
const work = {
  learnerId: '7',
  listId: 'abc',
  title: 'Week 3',
  language: 'en',
  days: ['2027-01-11'],
  results: [rain],
};
const FORM = 'https://docs.google.com/forms/d/e/x/viewform?entry.1=CODE&entry.2=NAME';

const part = (name: string) => document.querySelector<HTMLInputElement>(`[data-part=${name}]`)!;
const type = (value: string) => act(async () => void fireEvent.change(part('name'), { target: { value } }));
const press = (name: string) => act(async () => void fireEvent.click(part(name)));
const shown = async (): Promise<HandIn | undefined> =>
  (await readHandIns(part('hand-in-code').value)).handIns[0];

beforeEach(() => void loadHandIn.mockReset().mockResolvedValue(lazy));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a child who cannot write signs with a picture', async () => {
  render(<HandInPanel handIn={work} />);
  await press('hand-in');
  fireEvent.click(screen.getByTitle('fox'));
  fireEvent.click(screen.getByTitle('owl'));
  expect(screen.getByRole('button', { pressed: true }).textContent).toBe('🦉');
  await press('hand-in');
  await waitFor(async () => expect((await shown())?.name).toBe('🦉'));
  expect(part('name-pictures')).toBeNull();
});

test('asks for a name, and fetches nothing until it has one', async () => {
  render(<HandInPanel handIn={work} />);
  await type('  ');
  await press('hand-in');
  expect(screen.getByRole('status').textContent).toBe('Write your name first.');
  expect(document.activeElement).toBe(part('name'));
  expect(loadHandIn).not.toHaveBeenCalled();

  await type(' Ava ');
  expect(screen.getByRole('status').textContent).toBe('');
  // False means that the key was kept from a host's form.
  await act(async () => expect(fireEvent.keyDown(part('name'), { key: 'Enter' })).toBe(false));
  expect(await shown()).toEqual({ ...work, name: 'Ava', at: expect.any(Number) });
  expect(part('hand-in-code').value).toMatch(/^v1-handin-/);
  expect(document.activeElement).toBe(part('hand-in-ways'));

  await press('hand-in-close');
  expect([part('hand-in-ways'), document.activeElement]).toEqual([null, part('hand-in')]);
});

test('tells the host once, keeps the code fresh, and tells it again only if a changed code is taken', async () => {
  vi.stubGlobal('navigator', { clipboard: { writeText: vi.fn() } });
  const onHandIn = vi.fn();
  const panel = (results: RoundResult[]) => (
    <HandInPanel
      handIn={{ ...work, results }}
      name="Ava"
      handInUrl="https://a.example/#/class/"
      onHandIn={onHandIn}
    />
  );
  const page = render(panel([rain]), { wrapper: StrictMode });
  for (const name of ['hand-in', 'hand-in', 'hand-in-copy']) await press(name);
  const code = part('hand-in-code').value.replace('https://a.example/#/class/', '');
  expect(onHandIn.mock.calls).toEqual([[await shown(), code]]);
  expect(screen.getByText('Copied! Paste it for your teacher.')).toBeTruthy();

  part('name').focus();
  await type('');
  expect(part('hand-in-code')).toBeNull();
  await type('Ava O');
  await act(async () => page.rerender(panel([rain, { ...rain, game: 'tiles' }])));
  expect(await shown()).toMatchObject({ name: 'Ava O', results: { length: 2 } });
  expect(screen.queryByText(/Copied/)).toBeNull();
  expect(document.activeElement).toBe(part('name'));
  expect(onHandIn).toHaveBeenCalledTimes(1);

  await press('hand-in-copy');
  expect(onHandIn.mock.calls.slice(1)).toMatchObject([[{ name: 'Ava O' }, expect.any(String)]]);
  expect(navigator.clipboard.writeText).toHaveBeenLastCalledWith(part('hand-in-code').value);
});

test('another child’s name replaces what was typed', async () => {
  const page = render(<HandInPanel handIn={work} name="Ava" />);
  await type('Ava O');
  page.rerender(<HandInPanel handIn={work} name="Ben" />);
  expect(part('name').value).toBe('Ben');
});

test('the school’s form comes first, filled in, and says where it goes', async () => {
  const onHandIn = vi.fn();
  render(<HandInPanel autoOpen handIn={work} name="A & B" formUrl={FORM} onHandIn={onHandIn} />, {
    wrapper: StrictMode,
  });
  const link = await screen.findByRole<HTMLAnchorElement>('link', { name: 'Send it to your teacher' });
  expect(link.href).toBe(FORM.replace('NAME', 'A%20%26%20B').replace('CODE', part('hand-in-code').value));
  expect([link.target, link.rel]).toEqual(['_blank', 'noopener noreferrer']);
  expect(part('hand-in-ways').firstElementChild?.textContent).toContain('docs.google.com');
  await waitFor(() => expect(onHandIn).toHaveBeenCalledTimes(1));
});

test.each(['javascript:alert(1)//?a=CODE', 'https://forms.example/?a=CODE'])(
  '%s is no form',
  async (formUrl) => {
    render(<HandInPanel handIn={work} name="Ava" formUrl={formUrl} />);
    await press('hand-in');
    expect([screen.queryByRole('link'), !!part('hand-in-qr')]).toEqual([null, true]);
  },
);

test('a fetch that fails or hangs says so, and the next press tries again', async () => {
  vi.useFakeTimers();
  loadHandIn.mockRejectedValueOnce(new Error('blocked')).mockReturnValueOnce(new Promise(() => {}));
  render(<HandInPanel handIn={work} name="Ava" />);
  await press('hand-in');
  expect(screen.getByRole('status').textContent).toContain('did not open');
  await press('hand-in');
  expect([screen.getByRole('status').textContent, part('hand-in').getAttribute('aria-busy')]).toEqual([
    '',
    'true',
  ]);
  act(() => void vi.advanceTimersByTime(8000));
  expect(screen.getByRole('status').textContent).toContain('did not open');
  await press('hand-in');
  expect([screen.queryByText(/did not open/), !!part('hand-in-qr')]).toEqual([null, true]);
});

test('work too long for a QR code still has its link', async () => {
  const results = Array.from({ length: 900 }, (_, at) => ({
    ...rain,
    word: (Math.sin(at) + 1).toString(36),
  }));
  render(<HandInPanel handIn={{ ...work, results }} name="Ava" />);
  await press('hand-in');
  expect([part('hand-in-qr'), (await shown())?.results.length]).toEqual([null, 900]);
});

test('work that cannot be a code says so', async () => {
  const onHandIn = vi.fn();
  render(<HandInPanel handIn={{ ...work, days: ['Monday'] }} name="Ava" onHandIn={onHandIn} />);
  await press('hand-in');
  expect(part('hand-in-ways').textContent).toContain('cannot be handed in');
  expect([part('hand-in-code'), onHandIn.mock.calls]).toEqual([null, []]);
});

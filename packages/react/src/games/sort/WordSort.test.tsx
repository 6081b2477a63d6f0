import { act, fireEvent, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { beforeAll, expect, test, vi } from 'vitest';
import { ActivityPlayer, WordSort, type FigureProps, type SavedRun, type WordSortProps } from '../../index';
import { fetchSounds } from '../../sounds/sounds-store';

const words = [
  { word: 'hopping', focus: 'ho[pp]ing', group: 'double it', id: 1 },
  { word: 'sitting', focus: 'si[tt]ing', group: 'double it', id: 2 },
  { word: 'jumping', focus: 'ju[mp]ing', group: 'just add', id: 3 },
  { word: 'helping', focus: 'he[lp]ing', group: 'just add', id: 4 },
  { word: 'because', focus: 'bec[au]se' },
];
const list = { language: 'en', rule: 'Double after a short vowel.', words };

const parts = (name: string, within: ParentNode = document) => [
  ...within.querySelectorAll<HTMLElement>(`[data-part=${name}]`),
];
const part = (name: string) => parts(name)[0]!;
const shown = () => words.find(({ word }) => word === part('word').textContent)!;
const bed = (isRight: boolean) =>
  parts('group').find(({ dataset }) => (dataset.group === shown().group) === isRight)!;
const plantedCount = () => parts('planted').length;

function sortWord(isRight = true) {
  if (!isRight) fireEvent.click(bed(false));
  fireEvent.click(bed(true));
  fireEvent.click(part('next'));
}

function setUp(props?: Partial<WordSortProps>) {
  const calls = { onRoundEnd: vi.fn(), onComplete: vi.fn() };
  return { ...calls, ...render(<WordSort words={list} {...calls} {...props} />, { wrapper: StrictMode }) };
}

beforeAll(fetchSounds);

test('plays the words that have a group, and fills each bed with its own', () => {
  const { onRoundEnd, onComplete } = setUp();
  expect(part('rule').textContent).toBe(list.rule);
  for (let count = 0; count < 3; count++) sortWord();
  fireEvent.click(bed(true));
  const planted = parts('group').map((group) => parts('planted', group).map((one) => one.textContent));
  expect(planted.map((bed) => bed.sort().join(''))).toEqual([', hopping, sitting', ', helping, jumping']);
  expect(part('next').textContent).toBe('Finish');
  fireEvent.click(part('next'));
  expect(onRoundEnd.mock.calls.map(([{ id }]) => id).sort()).toEqual([1, 2, 3, 4]);
  expect(onComplete.mock.calls).toEqual([[expect.objectContaining({ score: 100 })]]);
});

test('marks the focus only after a choice, and a wrong bed says why, and where the word goes', () => {
  const { onRoundEnd } = setUp();
  const { word, focus, group } = shown();
  const sum = word.replace(/(?<=(.))\1(?=ing)/, ' + $1').replace(/ing$/, ' + ing');
  const letters = /\[(.*)]/.exec(focus)![1];
  expect(parts('focus')).toEqual([]);
  fireEvent.click(bed(false));
  expect(part('focus').textContent).toBe(letters);
  expect(part('feedback').textContent).toBe(`${sum} makes “${word}”. Plant it in “${group}”.`);
  expect([bed(false).dataset.state, bed(true).dataset.state]).toEqual(['wrong', 'home']);
  expect([parts('next').length, plantedCount()]).toEqual([0, 0]);

  fireEvent.click(bed(true));
  fireEvent.click(bed(false));
  expect([part('game').dataset.status, plantedCount()]).toEqual(['lost', 1]);
  expect(onRoundEnd.mock.calls).toEqual([[expect.objectContaining({ correct: false, mistakes: 1 })]]);
});

test('a retry of one word still offers every bed, with the words that were right', () => {
  setUp();
  for (const isRight of [true, false, true, true]) sortWord(isRight);
  fireEvent.click(part('retry'));
  expect([parts('group').length, plantedCount()]).toEqual([2, 3]);
  sortWord();
  expect(part('outcome').textContent).toContain('First try: 3 of 4');
});

test('is played by digits, arrows and Enter, and a second Enter chooses no bed', async () => {
  const { onRoundEnd } = setUp({ autoFocus: true });
  const user = userEvent.setup();
  await user.keyboard(`{Control>}1{/Control}7${parts('group').indexOf(bed(true)) + 1}{Enter}{Enter}`);
  expect([onRoundEnd.mock.calls.length, document.activeElement]).toEqual([1, part('word')]);
  await user.keyboard('{ArrowDown}{ArrowRight}');
  expect(document.activeElement).toBe(parts('group')[1]);
  await user.keyboard('{Enter}');
  expect(onRoundEnd).toHaveBeenCalledTimes(2);
});

test('takes keys once its host has focused the root', async () => {
  const { onRoundEnd } = setUp();
  const user = userEvent.setup();
  part('game').focus();
  await user.keyboard(`${parts('group').indexOf(bed(true)) + 1}`);
  expect(onRoundEnd).toHaveBeenCalledTimes(1);
  await user.click(document.body);
  part('game').focus();
  await user.keyboard('{Enter}');
  expect(part('feedback').textContent).toContain('Which bed');
});

test('resumes at a correction, and reports the word only once', () => {
  let defaultRun: SavedRun | undefined;
  const first = setUp({ onRunChange: (run) => (defaultRun = JSON.parse(JSON.stringify(run))) });
  sortWord();
  fireEvent.click(bed(false));
  const said = part('feedback').textContent;
  first.unmount();
  const { onRoundEnd } = setUp({ defaultRun });
  expect([part('feedback').textContent, plantedCount()]).toEqual([said, 1]);
  sortWord();
  expect(onRoundEnd).not.toHaveBeenCalled();
});

test('shows the run that its host holds, and no other', () => {
  const runs: SavedRun[] = [];
  const first = setUp({ onRunChange: (run) => runs.push(run) });
  sortWord();
  first.unmount();
  const onRunChange = vi.fn();
  const { rerender } = setUp({ run: runs[runs.length - 1], onRunChange });
  fireEvent.click(bed(true));
  expect(plantedCount()).toBe(1);
  rerender(<WordSort words={list} run={onRunChange.mock.lastCall![0]} />);
  expect(plantedCount()).toBe(2);
});

test('equal words carry on, and other words start afresh', () => {
  const { rerender } = setUp();
  sortWord();
  rerender(<WordSort words={structuredClone(list)} />);
  expect(plantedCount()).toBe(1);
  rerender(<WordSort words={words.slice(1)} />);
  expect(plantedCount()).toBe(0);
});

test('says that a list has nothing to sort, and lets its host move on', () => {
  const onComplete = vi.fn();
  const one = { ...list, words: words.slice(0, 2) };
  render(<WordSort words={one} onComplete={onComplete} />);
  render(<ActivityPlayer activity={{ game: 'sort', list: one }} onComplete={onComplete} />);
  expect(parts('problem').map(({ textContent }) => /nothing to sort/.test(textContent))).toEqual([
    true,
    true,
  ]);
  expect([...parts('group'), ...parts('summary')]).toEqual([]);
  expect(onComplete.mock.calls.flat()).toEqual(Array(2).fill({ results: [], score: 100 }));
});

test("draws a host's figure on every screen, in place of ours", () => {
  const figure = ({ petals, maxPetals, status, mood }: FigureProps) =>
    `${petals}/${maxPetals} ${status} ${mood}`;
  const drawn = () => parts('figure').map(({ textContent }) => textContent);
  const { rerender } = setUp({ figure, loading: true });
  expect(drawn()).toEqual(['0/1 playing calm']);
  rerender(<WordSort words={['a']} figure={figure} />);
  expect(drawn()).toEqual(['0/1 playing calm']);
  rerender(<WordSort words={list} figure={figure} />);
  sortWord();
  fireEvent.click(bed(false));
  expect(drawn()).toEqual(['1/4 playing surprised']);
  for (let count = 0; count < 3; count++) sortWord();
  expect(drawn()).toEqual(['4/4 won pleased']);
});

test('explains an empty list', () => {
  setUp({ words: [] });
  expect(part('problem').textContent).toContain('no words');
});

test('hydrates what a server drew', async () => {
  const [container, onRecoverableError] = [document.createElement('div'), vi.fn()];
  container.innerHTML = renderToString(<WordSort words={list} />);
  const root = await act(async () =>
    hydrateRoot(container, <WordSort words={list} />, { onRecoverableError }),
  );
  expect([onRecoverableError.mock.calls, parts('group', container).length]).toEqual([[], 2]);
  act(() => root.unmount());
});

test('shows a translation at a tap and the word in chunks, and its keys still choose a bed', async () => {
  const pair = [
    { word: 'rabbit', group: 'animal', translation: 'królik' },
    { word: 'carrot', group: 'food', translation: 'marchewka' },
  ];
  const { onRoundEnd } = setUp({ words: { language: 'en', words: pair }, settings: { wordChunks: true } });
  const { word, translation } = pair.find((entry) => entry.word === part('word').textContent)!;
  const chunks = [...part('word').querySelectorAll('[data-chunk]')].map((chunk) => chunk.textContent);
  expect([chunks.length, chunks.join('')]).toEqual([2, word]);
  await userEvent.click(part('translate'));
  expect(part('translation').textContent).toBe(translation);
  await userEvent.keyboard('1');
  expect(onRoundEnd).toHaveBeenCalledOnce();
});

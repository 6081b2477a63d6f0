import { fireEvent, render, waitFor } from '@testing-library/react';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { summariseWeeks } from '@learn-em/core/classroom';
import { groups, handInOf, handIns, register } from '../../test/class-sample';
import { ClassReport } from './ClassReport';
import { reportMessages } from './lazy/messages';
import { weekCsv } from './lazy/week-csv';
import type { ClassReportProps } from './props';

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const texts = (selector: string) => all(selector).map(({ textContent }) => textContent);
const one = (selector: string) => all(selector)[0]!;

async function show(props: ClassReportProps = {}) {
  const page = render(<ClassReport handIns={handIns} register={register} groups={groups} {...props} />);
  await waitFor(() => expect(one('[data-part=class-report]').dataset.status).not.toBe('loading'));
  return page;
}

beforeAll(() => import('./lazy/Report').then(() => {}), 60_000);
afterEach(() => void vi.unstubAllGlobals());

test("answers the three questions over the latest week's groups", async () => {
  await show();
  expect(texts('[data-part=missing] [data-part=pupil-name]')).toEqual(['Eli']);
  expect(texts('[data-part=needs-help] li')).toEqual(['Ben: 33%', 'Chen: 50%']);
  expect(texts('[data-part=cause] p:first-child')).toEqual([
    '2 children did not double the letter: hoping, runing',
    '1 child reversed a letter: sab',
  ]);
  expect(all('[data-part=grid]').map((grid) => grid.getAttribute('aria-label'))).toEqual([
    'What each child wrote: Oak',
    'What each child wrote: Ash',
  ]);
  expect(one('[data-part=unseen-words]').textContent).toMatch(/57% of the practised.*100% of the unseen/);
  expect(all('[data-part=reteach]')).toEqual([]);
});

test('a cell says what was written, and where', async () => {
  await show();
  expect(texts('[data-name=Chen] [data-part=cell]')).toEqual([
    '(✗)wrong in practice\u00a0hoping',
    '(✓)right in practice',
    '–not yet spelled',
  ]);
  expect(one('[data-name=Amara] [data-part=chart]').textContent).toMatch(/: 50%; .*: 100%$/);
  expect(one('[data-name=Ben] [data-part=chart]').textContent).toMatch(/: not handed in; .*: 33%$/);
});

test('a child who only played needs help, and markup in a name stays text', async () => {
  await show({ handIns: [handInOf('<img src=x>', {}), handInOf('Al', { cat: 'cat' })] });
  expect(texts('[data-part=needs-help] li')).toEqual(['<img src=x>: nothing from memory']);
  expect(all('img')).toEqual([]);
});

test("one child's single game is not the default week, and flags nobody", async () => {
  const game = handInOf(
    'Amara',
    { cat: 'cat' },
    { listId: 'pets', title: 'Pets', at: Date.UTC(2027, 1) },
    'flower',
  );
  const played = { ...game, results: game.results.map((result) => ({ ...result, source: 'game' as const })) };
  await show({ handIns: [...handIns, played] });
  expect(one('h2').textContent).toContain('Doubling');
  fireEvent.change(one('[data-part=week]'), { target: { value: 'pets' } });
  expect(one('h2').textContent).toContain('Pets');
  expect(texts('[data-part=needs-help] li')).toEqual([]);
});

test('each child has her group, and paper has the note, every cause and a heading on each grid', async () => {
  vi.stubGlobal('print', () => {});
  const more = handInOf(
    'Eli',
    { rain: 'rane', Monday: 'monday', making: 'makeing' },
    { listId: 'doubling-2' },
  );
  await show({ handIns: [...handIns, more], note: '5 are waiting.' });
  expect(texts('[data-part=group]')).toEqual(['Oak', 'Oak', 'Oak', 'Ash', 'Ash']);
  fireEvent.click(one('[data-part=print]'));
  expect(texts('.le-class-paper [data-part=missing] [data-part=note]')).toEqual(['5 are waiting.']);
  expect(one('.le-class-paper .le-class-more').textContent).toMatch(/^2 more causes: 1 child .*; 1 child /);
  expect(texts('.le-class-paper thead .le-class-title')).toEqual([
    'What each child wrote: Oak',
    'What each child wrote: Ash',
  ]);
  fireEvent(window, new Event('afterprint'));
  const [week] = summariseWeeks(handIns);
  expect(weekCsv(week!, groups, reportMessages, '5 are waiting.')).toMatch(/,5 are waiting\.,,\r\n$/);
});

test.each([
  [undefined, 'Dropping the e'],
  ['doubling-2', 'Doubling the last letter'],
])('with week=%s, picking last week shows %s', async (week, title) => {
  const onWeekChange = vi.fn();
  await show({ week, onWeekChange });
  fireEvent.change(one('[data-part=week]'), { target: { value: 'drop-e' } });
  expect(onWeekChange.mock.calls).toEqual([['drop-e']]);
  expect(one('h2').textContent).toContain(title);
});

test('two presses make one lesson, for the children of that cause', { timeout: 60_000 }, async () => {
  const onReteach = vi.fn();
  await show({ onReteach });
  fireEvent.click(one('[data-part=reteach]'));
  fireEvent.click(one('[data-part=reteach]'));
  await waitFor(() => expect(onReteach).toHaveBeenCalledOnce(), { timeout: 50_000 });
  const [lesson, pupils] = onReteach.mock.calls[0]!;
  expect([lesson.list.words[0].word, pupils]).toEqual(['hopping', ['Ben', 'Chen']]);
});

test("a slip is printed alone, with no other child's name, and the page is then as it was", async () => {
  const printed: string[] = [];
  vi.stubGlobal('print', () => {
    printed.push(one('.le-class-alone > .le-class-paper').textContent!);
  });
  await show();
  fireEvent.click(one('[data-name=Ben] [data-part=print-slip]'));
  expect(printed).toEqual([
    expect.stringMatching(/^Ben.*2 days.*memory: clapped.*practising: hopping, running/),
  ]);
  expect(printed[0]).not.toMatch(/Amara|Chen|Dara|Eli|Oak|%/);
  fireEvent.click(one('[data-part=print-slips]'));
  expect(all('.le-class-paper [data-part=slip]')).toHaveLength(4);
  fireEvent(window, new Event('afterprint'));
  expect(all('.le-class-paper, .le-class-alone, [data-part=slip]')).toEqual([]);
});

test('the CSV has a row for each word and each missing child, and no formula', () => {
  const [week] = summariseWeeks([handInOf('=Ann', { clapped: '+1,"a"' })], { register: ['Eli'] });
  expect(weekCsv(week!, groups, reportMessages).split('\r\n').slice(1)).toEqual([
    `Doubling the last letter,,'=Ann,2,0,clapped,unseen,wrong,"'+1,""a""",test`,
    'Doubling the last letter,Ash,Eli,,,,,not handed in,,',
    '',
  ]);
});

test('it waits while loading, takes messages, and explains a wrong call', async () => {
  const page = await show({ handIns: [], messages: { classEmpty: 'Not yet' } });
  expect(page.container.textContent).toBe('Not yet');
  page.rerender(<ClassReport handIns={handIns} loading />);
  expect(page.container.textContent).toBe('Getting the report ready…');
  page.rerender(<ClassReport handIns={[null as never]} />);
  expect(page.getByRole('alert').textContent).toContain('hand-ins must be');
});

import { encodeHandIn } from '@learn-em/core/classroom';
import { loadWeek } from '@learn-em/core/scheme';
import { browserStorage, LessonPlayer } from '@learn-em/react';
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, it } from 'vitest';
import { playedWeek } from '../../../../packages/core/test/played-week';
import { ClassScreen } from '../class/ClassScreen';
import { ADULTS_TITLES } from '../shell/routes';
import { PlanScreen } from '../teacher/plan/PlanScreen';
import { CHAPTERS } from './chapters';
import { GuideOffer } from './GuideOffer';
import { GuideScreen } from './GuideScreen';

const PATIENT = { timeout: 30_000 };
const all = (selector: string) => [...document.querySelectorAll(selector)];
const fill = (label: string | RegExp, value: string) =>
  fireEvent.change(screen.getByLabelText(label, { selector: 'input, select, textarea' }), {
    target: { value },
  });

/** Every piece of text that has been on a control, a label or a heading. */
const seen = new Set<string>();

async function lookAt(text: string): Promise<HTMLElement> {
  const [found] = await screen.findAllByText(text, {}, PATIENT);
  for (const element of all('button, button *, a, label, summary, h3'))
    for (const node of element.childNodes) seen.add(node.textContent!.trim());
  return found!;
}

const press = async (text: string) => fireEvent.click(await lookAt(text));

beforeEach(() => localStorage.clear());

it('names only what a teacher and her pupils meet in a week', async () => {
  render(<PlanScreen />);
  fill('Year', 'england-year-2');
  await press('Add 6 weeks');
  await lookAt('Copy link');
  await press('Show or print');
  await press('Show on the board');
  await lookAt('Back to the plan');
  cleanup();

  const lesson = await loadWeek('england-year-2-doubling');
  render(<LessonPlayer lesson={lesson} storage={browserStorage} />);
  await press('Hand in');
  fill('Your name', 'Ava');
  fireEvent.click(screen.getByRole('button', { name: 'Hand in' }));
  await lookAt('Copy for my teacher');
  cleanup();

  render(<ClassScreen />);
  await lookAt('Start with your register');
  fill(/^Your register/, 'Isabella Nguyen\nBen Li');
  await press('Save 2 names');
  await press('Paste or open a file');
  fill(/^Links, codes/, await encodeHandIn(playedWeek(lesson, 0.5)));
  await press('Add these');
  await lookAt('Make a lesson');
  cleanup();

  render(<GuideScreen />);
  const named = all('b').map(({ textContent }) => textContent!);
  expect(named).toContain('Hand in');
  expect(named.filter((name) => !seen.has(name))).toEqual([]);
});

it('links only to pages and chapters that exist, and has every picture', () => {
  render(<GuideScreen />);
  const routes = [...Object.keys(ADULTS_TITLES), ...CHAPTERS.map(({ id }) => `guide/${id}`)];
  for (const link of all('a'))
    expect(routes.map((route) => `#/${route}`)).toContain(link.getAttribute('href'));
  for (const picture of all('picture'))
    expect(picture.innerHTML).toMatch(/-phone\.webp.*-wide\.webp|-wide\.webp.*-phone\.webp/);
});

it('is offered until the teacher has a plan', async () => {
  expect(render(<GuideOffer />).container.textContent).toContain('New here?');
  render(<PlanScreen />);
  fill('Year', 'england-year-2');
  await press('Add 6 weeks');
  await lookAt('Copy link');
  expect(render(<GuideOffer />).container.textContent).toBe('');
});

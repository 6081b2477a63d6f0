import { encodeActivity, encodeLesson } from '@learn-em/core';
import { loadWeek, schemeCatalog } from '@learn-em/core/scheme';
import { browserStore } from '@learn-em/react';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { enter } from '../../../test/desk';
import { Desk } from '../draft/desk';
import { activityOf, rowOf, type Draft } from '../draft/draft';
import { withCell, withRow } from '../draft/edits';
import saved from '../draft/fixtures/list-v1-lesson.json';
import released from '../draft/fixtures/list-v1.json';
import settings from '../draft/fixtures/settings-v1-form.json';
import { openFile, openLink } from '../draft/open';
import { chooseReading, openOnce, readOpenList } from '../draft/reading';
import { fromSavedList, savedList, toSavedList } from '../draft/saved-list';
import { shelvedLists } from '../draft/shelf';
import { withRowFor } from '../groups/groups';
import { makeListOfEach } from '../lists/copies';
import { savedFormUrl } from '../share/settings';
import { draftOfWeek } from '../weeks/week-draft';
import { lessonsOf } from './lessons';
import { ruleWarning, summaryOf } from './summary';
import { withWeekNotes } from './week-notes';

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => void vi.useRealTimers());

const TIERS = ['support', 'core', 'stretch'] as const;
const WEEKS = schemeCatalog.flatMap(({ weeks }) => weeks);
const frozen = fromSavedList('id', v.parse(savedList, saved));
const groupsOf = (draft: Draft) =>
  lessonsOf(draft).map(
    ({ group, lesson }) => `${group}: ${lesson.list.words.map(({ word }) => word).join(' ')}`,
  );
const titlesOf = (draft: Draft) => [...new Set(lessonsOf(draft).map(({ lesson }) => lesson.list.title))];

describe('what is stored', () => {
  it('opens a frozen lesson, and writes it back the same', () => {
    expect(groupsOf(frozen)).toEqual(['Owls: rain day said', 'Foxes: explain said']);
    expect(lessonsOf(frozen)[1]?.lesson).toMatchObject({
      list: { title: 'Spring 1', rule: 'Write ai in the middle.' },
      steps: [{ game: 'flower', options: { maxWrongGuesses: 9 } }, { game: 'test' }],
      testWords: [{ word: 'snail', sentence: 'A snail is slow.' }],
      testFrom: '2027-01-08',
    });
    expect(toSavedList(frozen, saved.savedAt)).toEqual(saved);
  });

  it('opens a list from before lessons as its game', () => {
    expect(fromSavedList('id', v.parse(savedList, released))).toMatchObject({
      isLesson: false,
      game: released.game,
    });
  });

  it('reads the form in frozen settings', () => {
    browserStore.open('list-maker').change(() => settings);
    expect(savedFormUrl()).toBe(settings.formUrl);
  });
});

it("gives each tier of every week the scheme's own lesson", async () => {
  for (const { id } of WEEKS) {
    const lessons = lessonsOf(await draftOfWeek(id, TIERS)).map(({ lesson }) => lesson);
    const weeks = await Promise.all(TIERS.map((tier) => loadWeek(id, { tier })));
    expect(lessons).toEqual(weeks.map((week) => ({ ...week, settings: { ...week.settings, sounds: true } })));
  }
});

it('leaves the sort out, and says why, until there is something to sort', async () => {
  const { draft } = (await enter(new Desk(), 'rain\nday')).state;
  expect(summaryOf(draft, lessonsOf(draft))).toMatch(
    /^The steps: Tiles, Flower, Practice, Test\. The sort is left out/,
  );
  const marked = (await enter(new Desk(), 'r[ai]n\nd[ay]')).state.draft;
  expect(summaryOf(marked, lessonsOf(marked))).toBe('The steps: Sort, Tiles, Flower, Practice, Test.');
});

describe('pasted groups', () => {
  const GROUPS = 'Week 3\n\nRed group\ncat\nship\n\nBlue group\nship\nfetch';

  it.each([
    [GROUPS, ['Red group: cat ship', 'Blue group: ship fetch'], 'Week 3'],
    [
      'Lower ability:\ncat\nhat\n\nHigher ability:\ncatch\nhatch',
      ['Lower ability: cat hat', 'Higher ability: catch hatch'],
      undefined,
    ],
    [
      'Red group\tBlue group\ncat\tcatch\nhat\thatch',
      ['Red group: cat hat', 'Blue group: catch hatch'],
      undefined,
    ],
    [
      `${GROUPS}\n\nTricky words\nsaid\nwas`,
      ['Red group: cat ship said was', 'Blue group: ship fetch said was'],
      'Week 3',
    ],
  ])('are found in %j, and share a title that names none', async (text, groups, title) => {
    const { draft } = (await enter(new Desk(), text)).state;
    expect([groupsOf(draft), titlesOf(draft)]).toEqual([groups, [title]]);
  });

  it('are found in a file, whose name is no label either', async () => {
    const desk = new Desk();
    await openFile(desk, new File(['Word,Group\ncat,Red\nhat,Red\ncatch,Blue\nhatch,Blue'], 'Week 2 LA.csv'));
    expect(groupsOf(desk.state.draft).map((line) => line.split(': ')[1])).toEqual(['cat hat', 'catch hatch']);
    expect(titlesOf(desk.state.draft)).toEqual(['Week 2']);
  });

  it('are not weeks, until one week is ticked', async () => {
    const week = (n: number) =>
      `Week ${n}\nRed group\ncat${'s'.repeat(n)}\nhat\nBlue group\ncatch\nhatch\n\n`;
    const desk = await enter(new Desk(), week(1) + week(2));
    expect(desk.state.draft.groups).toBeUndefined();
    await chooseReading(desk, { sections: ['Week 2, Red group', 'Week 2, Blue group'] });
    await readOpenList(desk);
    expect([lessonsOf(desk.state.draft).length, titlesOf(desk.state.draft)]).toEqual([2, ['Week 2']]);
  });

  it('may have any names, which stay out of a list made of each', async () => {
    const desk = await enter(new Desk(), 'Owls:\ncat\nhat\n\nFoxes:\ncatch\nhatch');
    expect(desk.state.draft.groups).toBeUndefined();
    await chooseReading(desk, { areGroups: true });
    await readOpenList(desk);
    expect(groupsOf(desk.state.draft)).toEqual(['Owls: cat hat', 'Foxes: catch hatch']);
    makeListOfEach(desk);
    const given = shelvedLists().map(({ draft }) => [
      lessonsOf(draft).map(({ lesson }) => lesson),
      activityOf(draft),
    ]);
    expect(given).toHaveLength(3);
    expect(JSON.stringify(given)).not.toMatch(/Owls|Foxes/);
  });

  it("keep each one's changes when the text is added to, or a heading is retyped", async () => {
    const desk = await enter(new Desk(), GROUPS);
    desk.change((old) => withRow(withRowFor(old, 1, 'Red group', false), 'chip', 'Red group'));
    await enter(desk, `${GROUPS}\nitch`, `${GROUPS.replace('Red', 'Gold')}\nitch`);
    expect(groupsOf(new Desk().state.draft)).toEqual(['Gold group: cat chip', 'Blue group: ship fetch itch']);
  });
});

it("starts next week with this week's steps, and without its test", async () => {
  const desk = await enter(new Desk(), 'Week 1\nrain\ntrain');
  const steps = [{ game: 'test' as const, options: {} }];
  desk.change((old) => ({ ...old, steps, testFrom: '2027-01-08', testRows: [rowOf({ word: 'snail' }, 0)] }));
  const before = lessonsOf(desk.state.draft);
  await enter(desk, 'Week 2\nboat\ncoat');
  const [next, last] = shelvedLists().map(({ draft }) => lessonsOf(draft));
  expect(last).toEqual(before);
  expect(Object.keys(next![0]!.lesson)).toEqual(['list', 'steps', 'settings']);
  expect(next![0]!.lesson.steps).toEqual(before[0]!.lesson.steps);
});

it("keeps a week's groups when a word is typed for them all", async () => {
  const desk = new Desk();
  openOnce(desk, await draftOfWeek(WEEKS[0]!.id, TIERS));
  const before = groupsOf(desk.state.draft);
  await enter(desk, 'zebra');
  expect(groupsOf(desk.state.draft)).toEqual(before.map((words) => `${words} zebra`));
});

it.each([
  [
    'Week 10\nRed group\nlamb\ncomb\nBlue group\nclimb\nthumb\nUnseen words for the test',
    ['Red group: lamb comb', 'Blue group: climb thumb'],
  ],
  ['Week 10\nlamb\ncomb\n\nTest words only', ['undefined: lamb comb']],
])('keeps the words under the last heading of %j for the test', async (text, groups) => {
  await enter(new Desk(), `${text}\ncrumb\nnumb`);
  const { draft } = new Desk().state;
  expect([groupsOf(draft), titlesOf(draft)]).toEqual([groups, ['Week 10']]);
  expect(lessonsOf(draft)[0]?.lesson.testWords).toEqual([{ word: 'crumb' }, { word: 'numb' }]);
});

it("takes a title from an email's subject", async () => {
  const desk = await enter(new Desk(), 'Subject: Year 2 spellings - Week 3\n\nDear parents,\n\nrain\ntrain');
  expect(titlesOf(desk.state.draft)).toEqual(['Year 2 spellings - Week 3']);
});

it('warns of a rule that names ability, or gives away an unseen word', () => {
  const warningOf = (rule: string) => ruleWarning(lessonsOf({ ...frozen, rule })[0]!);
  expect(warningOf('Just add ing - keep it simple for the lower ability')).toContain('of ability');
  expect(warningOf('Write ai, as in snail.')).toContain('unseen words');
  expect(warningOf('Write ai, as in rain.')).toBe('');
});

it("notes an unseen word that is typed over one of a week's, and its old place in the sort", async () => {
  const week = await draftOfWeek(WEEKS[40]!.id, 'core');
  expect(withWeekNotes(new Map(), week).size).toBe(0);
  const notes = withWeekNotes(new Map(), withCell(week, 0, 'word', week.week!.testWords[0]!.word));
  expect(notes.get(0)).toEqual([expect.stringContaining('unseen'), expect.stringContaining('sort')]);
});

describe('a link', () => {
  it('opens as the same lesson, beside the list that was open', async () => {
    const { lesson } = lessonsOf(frozen)[1]!;
    const desk = await enter(new Desk(), 'cat\nhat');
    await openLink(desk, await encodeLesson({ ...lesson, formUrl: settings.formUrl }));
    expect(lessonsOf(desk.state.draft)).toEqual([{ lesson }]);
    expect(shelvedLists()).toHaveLength(2);
  });

  it('says that a lesson was cut short', async () => {
    const desk = new Desk();
    await openLink(desk, (await encodeLesson(lessonsOf(frozen)[0]!.lesson)).slice(0, -9));
    expect(desk.state.problem).toContain('cut short');
  });

  it("to a week's test keeps its unseen words unseen", async () => {
    const week: Draft = { ...(await draftOfWeek(WEEKS[40]!.id, 'core')), isLesson: false, game: 'test' };
    const desk = new Desk();
    await openLink(desk, await encodeActivity(activityOf(week)));
    expect(desk.state.draft.rows).toEqual(week.rows);
    expect(activityOf(desk.state.draft)).toEqual(activityOf(week));
  });
});

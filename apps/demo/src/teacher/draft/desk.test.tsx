import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { enter, typeKeys } from '../../../test/desk';
import { makeListOfEach } from '../lists/copies';
import { Desk } from './desk';
import { draftOf, type Draft } from './draft';
import { withCell, withRow } from './edits';
import { addToPutAway } from './put-away';
import { chooseReading, openOnce, readOpenList } from './reading';
import { tickedTitles } from './sections';
import { binnedLists, shelvedLists } from './shelf';

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wordsOf = ({ rows }: Draft) => rows.map(({ word }) => word).join(' ');
const saved = () => shelvedLists().map(({ draft }) => wordsOf(draft));
const binned = () => binnedLists().map(({ draft }) => wordsOf(draft));

describe('a new list', () => {
  it.each([
    ['a week that shares a word', 'Week 1\nrain\ntrain\nsnail', 'Week 2\nrain\nboat\ncoat'],
    ['a week that adds to the last', 'Week 1\nrain\ntrain', 'Week 10\nrain\ntrain\nboat'],
    ['a short list with one word changed', 'rain\ntrain\nsnail', 'rain\ncoat'],
    [
      'an email in the same words',
      "Dear parents,\nThis week's words are rain, train and snail.\nKind regards,\nMs Hill",
      "Dear parents,\nThis week's words are boat, coat and snail.\nKind regards,\nMs Hill",
    ],
    ['one key typed over everything', 'the\nand\nsaid', 't'],
    ['a word in place of the only word', 'cat', 'dog'],
  ])('starts with %s', async (_, first, second) => {
    const desk = await enter(new Desk(), first, second);
    expect(shelvedLists().map(({ draft }) => draft.text)).toEqual([second, first]);
    expect(desk.state.putAway?.text).toBe(first);
  });

  it.each(['the', 'the\nand\nsaid'])('starts when the box that held %j is cleared', async (text) => {
    await typeKeys(await enter(new Desk(), text, ''), 'there');
    expect(saved()).toEqual(['there', text.replace(/\n/g, ' ')]);
  });

  it('starts once, and leaves the old one whole, when Backspace is held down', async () => {
    const text = 'Dear parents,\nrain\ntrain\nsnail';
    await typeKeys(await enter(new Desk(), text), `${'⌫'.repeat(text.length)}boat`);
    expect(saved()).toEqual(['boat', 'rain train snail']);
  });

  it('starts with a paste over a link, which can be added to it instead', async () => {
    const desk = new Desk();
    openOnce(desk, draftOf({ list: { language: 'en', words: [{ word: 'rain' }] } }));
    await enter(desk, 'boat\ncoat');
    expect(saved()).toEqual(['boat coat', 'rain']);
    addToPutAway(desk);
    await readOpenList(desk);
    expect(saved()).toEqual(['rain boat coat']);
  });
});

describe('the same list', () => {
  it('goes on while words are typed and corrected, with no earlier versions', async () => {
    await typeKeys(new Desk(), 'ar⌫⌫rain\ntrian⌫⌫⌫ain\nsnail');
    expect([saved(), binned()]).toEqual([['rain train snail'], []]);
  });

  it('takes more words pasted on the end', async () => {
    await enter(new Desk(), 'rain\ntrain', 'rain\ntrain\nboat\ncoat');
    expect([saved(), binned()]).toEqual([['rain train boat coat'], []]);
  });

  it('keeps one earlier version when its words are replaced one by one', async () => {
    await enter(new Desk(), 'cat\nhat\nmat', 'cot\nhat\nmat', 'cot\nhot\nmat', 'cot\nhot\nmet');
    expect([saved(), binned()]).toEqual([['cot hot met'], ['cat hat mat']]);
  });

  it('keeps a clue in an earlier version when its word is deleted from the box', async () => {
    const desk = await enter(new Desk(), 'rain\ntrain\nsnail');
    desk.change((draft) => withCell(draft, 1, 'clue', 'rails'));
    await enter(desk, 'rain\nsnail');
    expect([saved(), binnedLists()[0]?.draft.rows[1]?.clue]).toEqual([['rain snail'], 'rails']);
  });

  it('comes back, with its clues, when clearing the box is undone', async () => {
    const desk = await enter(new Desk(), 'rain\ntrain');
    desk.change((draft) => withCell(draft, 0, 'clue', 'wet'));
    await enter(desk, '', 'rain\ntrain');
    expect([saved(), desk.state.draft.rows[0]?.clue]).toEqual([['rain train'], 'wet']);
  });

  it('keeps an earlier version when a reload comes between the typing and the reading', async () => {
    (await enter(new Desk(), 'the')).type('there');
    await readOpenList(new Desk());
    expect([saved(), binned()]).toEqual([['there'], ['the']]);
  });

  it('opens when its text is pasted again', async () => {
    await enter(new Desk(), 'rain\ntrain', 'boat\ncoat', 'rain\ntrain');
    expect(saved()).toEqual(['boat coat', 'rain train']);
  });
});

describe('sections', () => {
  const TERM = 'Week 1\nrain\ntrian\nsnail\n\nWeek 2\nboat\ncoat\ngoat';
  async function tick(desk: Desk, ...sections: string[]) {
    await chooseReading(desk, { sections });
    await readOpenList(desk);
  }

  it("keeps a corrected list when its section is unticked, and gives each section's list the corrections", async () => {
    const desk = await enter(new Desk(), TERM);
    desk.change((draft) => withCell(draft, 1, 'word', 'train'));
    expect([makeListOfEach(desk), makeListOfEach(desk)]).toEqual([2, 0]);
    await tick(desk, 'Week 2');
    expect(wordsOf(desk.state.draft)).toBe('boat coat goat');
    expect(saved().sort()).toEqual(['boat coat goat', 'rain train snail', 'rain train snail boat coat goat']);
  });

  const [RED, BLUE, GREEN] = ['Red group', 'Blue group', 'Green group'];
  const GROUPS = `${RED}\ncat\nship\n\n${BLUE}\ncatch\nfetch\n\n${GREEN}\nchorus\necho`;

  it("keeps the teacher's name, rule and added words when a section is unticked", async () => {
    const desk = await enter(new Desk(), GROUPS);
    desk.change((draft) => withRow({ ...draft, title: 'Spring', rule: 'Listen for ch.' }, 'chip'));
    await tick(desk, BLUE, GREEN);
    await tick(desk, BLUE);
    expect(
      shelvedLists()
        .map(({ name, draft }) => `${name}: ${wordsOf(draft)}. ${draft.rule}`)
        .sort(),
    ).toEqual([
      'Spring (Blue group): catch fetch chip. Listen for ch.',
      'Spring (Blue group, Green group): catch fetch chorus echo chip. Listen for ch.',
      'Spring: cat ship catch fetch chorus echo chip. Listen for ch.',
    ]);
    await tick(desk, RED, BLUE);
    expect(desk.state.draft.title).toBe('Spring (Red group, Blue group)');
  });

  it.each(['', 'a pet'])("opens a section's saved list with its ticks, given the clue %j", async (clue) => {
    const desk = await enter(new Desk(), GROUPS);
    if (clue) desk.change((draft) => withCell(draft, 0, 'clue', clue));
    makeListOfEach(desk);
    const reds = () => saved().filter((words) => words === 'cat ship');
    await tick(desk, RED, BLUE);
    await tick(desk, RED);
    const { draft } = desk.state;
    expect([wordsOf(draft), draft.rows[0]?.clue, draft.text]).toEqual(['cat ship', clue, GROUPS]);
    expect([tickedTitles(draft), draft.found.sections?.length, reds().length]).toEqual([[RED], 3, 1]);
    await tick(desk, RED, GREEN);
    expect([wordsOf(desk.state.draft), reds().length]).toEqual(['cat ship chorus echo', 1]);
  });

  it('ticks them all again when the ticked heading has gone from the text', async () => {
    const desk = await enter(new Desk(), TERM);
    await tick(desk, 'Week 2');
    await enter(desk, TERM.replace('2', '3'));
    expect([tickedTitles(desk.state.draft), desk.state.draft.rows.length]).toEqual([['Week 1', 'Week 3'], 6]);
  });
});

it('holds lists that the browser will not store, and saves them when it can', async () => {
  const storage = localStorage;
  vi.stubGlobal('localStorage', undefined);
  const desk = await enter(new Desk(), 'rain\ntrain', 'boat\ncoat');
  expect(
    desk
      .lists()
      .map(({ draft }) => wordsOf(draft))
      .sort(),
  ).toEqual(['boat coat', 'rain train']);
  vi.stubGlobal('localStorage', storage);
  desk.change((draft) => withRow(draft, 'goat'));
  expect(saved().sort()).toEqual(['boat coat goat', 'rain train']);
});

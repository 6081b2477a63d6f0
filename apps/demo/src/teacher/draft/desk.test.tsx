import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { duplicate, makeListOfEach } from '../lists/copies';
import { restoreLists, toListsFile } from '../lists/lists-file';
import { Desk } from './desk';
import { draftOf, isBlank, newDraft, type Draft } from './draft';
import { STRETCH_PAUSE } from './earlier-versions';
import { withCell, withoutRow, withRow, withWordFromText } from './edits';
import { addToPutAway } from './put-away';
import { chooseReading, openOnce, readOpenList } from './reading';
import { binnedLists, bringBack, deleteList, shelvedLists } from './shelf';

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
const wait = (time = STRETCH_PAUSE) => vi.advanceTimersByTime(time);

async function enter(desk: Desk, ...texts: string[]) {
  for (const text of texts) {
    wait(100);
    desk.type(text);
    await readOpenList(desk);
  }
  return desk;
}

async function typeKeys(desk: Desk, keys: string) {
  for (const key of keys) {
    const { text } = desk.state.draft;
    await enter(desk, key === '⌫' ? text.slice(0, -1) : text + key);
  }
}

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

const word = fc.constantFrom('the', 'there', 'rain', 'train', 'snail', 'boat', 'coat', 'said', 'ice cream');
const words = fc.uniqueArray(word, { minLength: 1, maxLength: 5 });
const text = fc.oneof(
  words.map((all) => all.join('\n')),
  fc.tuple(fc.nat(3), words).map(([week, all]) => `Week ${week}\n${all.join('\n')}`),
  fc.tuple(words, words).map(([one, two]) => `Week 1\n${one.join('\n')}\n\nWeek 2\n${two.join('\n')}`),
  words.map((all) => `Word\tOther\n${all.map((each) => `${each}\tun${each}`).join('\n')}`),
  words.map((all) => `Dear parents,\nThe words are ${all.join(', ')}.\nKind regards`),
  fc.constantFrom('', '123', 't'),
);

type Given = { text: string; word: string; n: number };
const pick = <T,>(items: readonly T[], n: number) => items[n % items.length];

/** Everything that a teacher can do to her lists, short of answering yes to "Erase?". */
const ACTIONS: Record<string, (desk: Desk, given: Given) => unknown> = {
  pasteOver: (desk, { text }) => enter(desk, text),
  pasteOverUnread: (desk, { text }) => desk.type(text),
  pasteAfter: (desk, { text }) => enter(desk, `${desk.state.draft.text}\n${text}`),
  type: (desk, { word }) => typeKeys(desk, `\n${word}`),
  backspaceAndType: (desk, { n, word }) => typeKeys(desk, '⌫'.repeat(n) + (n % 2 ? word : '')),
  clearAndType: async (desk, { word }) => typeKeys(await enter(desk, ''), word),
  replaceWord: (desk, { word, n }) =>
    enter(desk, desk.state.draft.text.replace(pick(desk.state.draft.rows, n)?.word ?? '', word)),
  correct: (desk, { word, n }) =>
    desk.change((old) => withCell(old, pick(old.rows, n)?.id ?? 0, 'word', word)),
  clue: (desk, { n }) => desk.change((old) => withCell(old, pick(old.rows, n)?.id ?? 0, 'clue', `clue ${n}`)),
  name: (desk, { n }) => desk.change((old) => ({ ...old, title: `Name ${n}`, rule: `Rule ${n}` })),
  tapWord: (desk, { word }) => desk.change((old) => withWordFromText(old, word)),
  removeRows: (desk, { n }) =>
    desk.state.draft.rows.slice(0, n).forEach((row) => desk.change((old) => withoutRow(old, row))),
  column: (desk, { n }) => desk.state.draft.found.columns && chooseReading(desk, { column: n % 2 }),
  spaces: (desk, { n }) => chooseReading(desk, { spaces: n % 2 ? 'split' : 'keep' }),
  sections: (desk, { n }) => chooseReading(desk, { sections: ['Week 1', 'Week 2'].slice(n % 3) }),
  listOfEach: makeListOfEach,
  link: (desk, { word }) => openOnce(desk, draftOf({ list: { language: 'en', words: [{ word }] } })),
  addInstead: addToPutAway,
  newList: (desk) => desk.open(newDraft()),
  open: (desk, { n }) => desk.open(pick(desk.lists(), n)?.draft ?? newDraft()),
  duplicate: (desk) => !isBlank(desk.state.draft) && duplicate(desk, desk.state.draft),
  delete(desk, { n }) {
    const list = pick(desk.lists(), n);
    if (list && deleteList(list.id)) desk.forget(list.id);
  },
  bringBack: (_, { n }) => bringBack(pick(binnedLists(), n)?.id ?? ''),
  restoreFile: (desk) => restoreLists(desk, toListsFile(binnedLists().slice(0, 2))),
};

/** What a teacher would miss. It is written apart from `losesAnything`, so that it tests that too. */
function factsOf({ rows, title, rule, text }: Draft): string[] {
  const cells = rows.flatMap(({ word, clue }) => (clue ? [word, `${word}: ${clue}`] : [word]));
  return [...cells, title, rule]
    .flatMap((fact) => fact || [])
    .concat(text.trim() && 'some text')
    .filter(Boolean);
}

it('loses no list, whatever a teacher does in two tabs that miss each other’s changes', async () => {
  const step = fc.record({
    action: fc.constantFrom('reload', ...Object.keys(ACTIONS)),
    tab: fc.constantFrom(0, 0, 0, 1),
    text,
    word,
    n: fc.nat(30),
  });
  await fc.assert(
    fc.asyncProperty(text, fc.array(step, { minLength: 4, maxLength: 14 }), async (first, steps) => {
      localStorage.clear();
      const tabs = [await enter(new Desk(), first), new Desk()];
      const everSaved: string[][] = [];
      for (const { action, tab, ...given } of steps) {
        everSaved.push(...shelvedLists().map(({ draft }) => factsOf(draft)));
        wait();
        if (action === 'reload') tabs[tab] = new Desk();
        else await ACTIONS[action]!(tabs[tab]!, given);
        if (action !== 'pasteOverUnread') await readOpenList(tabs[tab]!);
      }
      const kept = [...shelvedLists(), ...binnedLists()].map(({ draft }) => factsOf(draft));
      const isKept = (facts: string[]) => kept.some((list) => facts.every((fact) => list.includes(fact)));
      expect(everSaved.filter((facts) => !isKept(facts))).toEqual([]);
    }),
    { seed: 13, numRuns: 300 },
  );
});

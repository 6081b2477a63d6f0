import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { enter, typeKeys, wait } from '../../../test/desk';
import { draftForGroup, labelsOf, withRowFor } from '../groups/groups';
import { withStepAdded, stepsOf } from '../lesson/steps';
import { duplicate, makeListOfEach } from '../lists/copies';
import { restoreLists, toListsFile } from '../lists/lists-file';
import { Desk } from './desk';
import { draftOf, isBlank, newDraft, rowOf, type Draft } from './draft';
import { withCell, withoutRow, withRow, withWordFromText } from './edits';
import { addToPutAway } from './put-away';
import { chooseReading, openOnce, readOpenList } from './reading';
import { binnedLists, bringBack, deleteList, shelvedLists } from './shelf';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const word = fc.constantFrom('the', 'there', 'rain', 'train', 'snail', 'boat', 'coat', 'said', 'ice cream');
const words = fc.uniqueArray(word, { minLength: 1, maxLength: 5 });
const text = fc.oneof(
  words.map((all) => all.join('\n')),
  fc.tuple(fc.nat(3), words).map(([week, all]) => `Week ${week}\n${all.join('\n')}`),
  fc.tuple(words, words).map(([one, two]) => `Week 1\n${one.join('\n')}\n\nWeek 2\n${two.join('\n')}`),
  fc.tuple(words, words).map(([one, two]) => `Red group\n${one.join('\n')}\n\nBlue group\n${two.join('\n')}`),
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
  areGroups: (desk, { n }) => chooseReading(desk, { areGroups: n % 2 === 0 }),
  addToGroup: (desk, { word, n }) => desk.change((old) => withRow(old, word, pick(labelsOf(old), n))),
  takeFromGroup: (desk, { n }) =>
    desk.change((old) => withRowFor(old, pick(old.rows, n)?.id ?? 0, pick(labelsOf(old), n) ?? '', false)),
  steps: (desk, { n }) =>
    desk.change((old) => ({
      ...old,
      steps: withStepAdded(stepsOf(old).slice(n % 3), n % 2 ? 'snake' : 'frog'),
    })),
  test: (desk, { word, n }) =>
    desk.change((old) => ({ ...old, testFrom: `2027-01-1${n % 10}`, testRows: [rowOf({ word }, 0)] })),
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
function factsOf(draft: Draft): string[] {
  const { rows, title, rule, text, steps = [], testRows = [], testFrom } = draft;
  const lesson = [
    ...labelsOf(draft).flatMap((label) =>
      draftForGroup(draft, label).rows.map(({ word }) => `${label} has ${word}`),
    ),
    ...steps.map(({ game }) => `step ${game}`),
    ...testRows.map(({ word }) => `unseen ${word}`),
  ];
  const cells = rows.flatMap(({ word, clue }) => (clue ? [word, `${word}: ${clue}`] : [word]));
  return [...cells, ...lesson, testFrom, title, rule]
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
    { seed: 13, numRuns: 200 },
  );
});

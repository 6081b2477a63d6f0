import { decodeLesson, encodeLesson } from '@learn-em/core';
import { readWordList } from '@learn-em/core/import';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { asKind, defaultsInForce } from '../defaults/in-force';
import { draftOfLesson, lessonsOf } from '../lesson/lessons';
import { loadPictures, withPicture, withPictures } from '../pictures/picking';
import { listToCsv } from '../share/list-file';
import { draftOfWeek } from '../weeks/week-draft';
import { withCluesAsTranslations } from '../words/translations';
import { activityOf, draftOf, isWorkedOn, newDraft, pupilsListOf, type Draft } from './draft';
import { losesAnything } from './earlier-versions';
import { withCell, withRead, withText } from './edits';
import stored from './fixtures/list-v1-every-child.json';
import oldLesson from './fixtures/list-v1-lesson.json';
import oldList from './fixtures/list-v1.json';
import { twinOf } from './reading';
import { startedOver } from './same-list';
import { fromSavedList, isWhole, savedList, toSavedList } from './saved-list';

const open = (value: unknown) => fromSavedList('id', v.parse(savedList, value));
const lessonOf = (draft: Draft) => lessonsOf(draft)[0]!.lesson;
const wordsOf = (draft: Draft) => pupilsListOf(draft).words;

async function typed(draft: Draft, text: string) {
  const result = await readWordList(text);
  if (!result.ok) throw new Error(result.error.message);
  return withRead(withText(draft, text), result);
}

describe('a list with translations, picked pictures and defaults', () => {
  it('opens whole, and is written back the same', () => {
    expect(isWhole(stored, v.parse(savedList, stored))).toBe(true);
    expect(toSavedList(open(stored), stored.savedAt)).toEqual(stored);
  });

  it('keeps what she typed and picked when the box is read again', async () => {
    const draft = await typed(open(stored), 'Word\tPolish\ncat\tkot\nbat\tkij\ndog\tpies');
    expect(wordsOf(draft)).toEqual([
      { word: 'cat', emoji: '🐈', translation: 'kotek' },
      { word: 'bat', translation: 'kij' },
      { word: 'dog', translation: 'pies' },
    ]);
  });

  it('comes back from its link as the same list, but not once a translation differs', async () => {
    const draft = open(stored);
    const decoded = await decodeLesson(await encodeLesson(lessonOf(draft)));
    const pasted = draftOfLesson((decoded.ok && decoded.lesson) || expect.fail());
    expect(twinOf(pasted, [{ draft }])).toBe(draft);
    expect(defaultsInForce(pasted)).toMatchObject({ interfaceLanguage: 'es', textSize: 'large' });
    expect(twinOf(withCell(pasted, 0, 'translation', 'kot'), [{ draft }])).toBeUndefined();
  });

  it.each(['en', 'fr'])('comes back from its CSV, in %s', async (language) => {
    const list = pupilsListOf({ ...open(stored), language });
    expect(await readWordList(listToCsv(list))).toEqual(expect.objectContaining({ list, warnings: [] }));
  });

  it('has an earlier version kept when a translation or a picture goes', () => {
    const draft = open(stored);
    expect(losesAnything(draft, withCell(draft, 0, 'translation', ''))).toBe(true);
    expect(losesAnything(draft, withPicture(draft, 0, ''))).toBe(true);
    expect(losesAnything(draft, withPicture(draft, 1, '🦇'))).toBe(false);
  });
});

it('moves only the clues that are in another script to the translations', async () => {
  const draft = await typed(newDraft(), 'cat - кіт\ndog - it says woof\nhen - курка');
  expect(wordsOf(withCluesAsTranslations(draft))).toEqual([
    { word: 'cat', translation: 'кіт' },
    { word: 'dog', clue: 'it says woof' },
    { word: 'hen', translation: 'курка' },
  ]);
});

describe('pictures', () => {
  it('are filled in, but not over her own choice of one or of none', async () => {
    const draft = await typed(open(stored), 'cat\nbat\ndog\nthe');
    const rows = withPictures(draft.rows, await loadPictures(['cat', 'bat', 'dog', 'the'], 'en'));
    expect(wordsOf({ ...draft, rows }).map(({ emoji }) => emoji)).toEqual(['🐈', undefined, '🐶', undefined]);
  });

  it('stay through a corrected spelling, and never pass to another word', async () => {
    const draft = withPicture(await typed(newDraft(), 'elefant\ncat'), 0, '🐘');
    expect(isWorkedOn(draft)).toBe(true);
    expect(wordsOf(withCell(draft, 0, 'word', 'elephant'))[0]?.emoji).toBe('🐘');
    expect(wordsOf(await typed(draft, 'elephant\ncat'))[0]?.emoji).toBe('🐘');
    expect(wordsOf(withCell(draft, 0, 'word', 'dog'))[0]?.emoji).toBeUndefined();
  });
});

describe('her defaults', () => {
  it('go among the options where older players look for them, and only there', () => {
    const { settings, steps } = lessonOf(open(stored));
    expect(settings).toEqual({ textSize: 'large' });
    expect(steps.map(({ options }) => options?.interfaceLanguage)).toEqual(['es', 'es', 'es', 'es']);
    expect(steps.find(({ game }) => game === 'flower')?.options?.speak).toBe(true);
  });

  it('have sounds in a new list, and follow her to next week', async () => {
    expect(activityOf(await typed(newDraft(), 'cat\ndog')).settings).toEqual({ sounds: true });
    expect(startedOver(open(stored)).settings).toEqual(stored.settings);
    expect(startedOver(open(oldList)).settings).toEqual({ sounds: true });
  });

  it('add nothing to the links of an older list', () => {
    expect(Object.keys(activityOf(open(oldList)))).toEqual(['game', 'list', 'options']);
    expect(lessonOf(open(oldLesson))).not.toHaveProperty('settings');
    expect(lessonOf(open(oldLesson)).steps[0]?.options).toEqual({ maxWrongGuesses: 9 });
  });

  it('start from those of a ready-made week', async () => {
    const { settings, steps } = lessonOf(await draftOfWeek('england-year-1-nk', 'core'));
    expect(settings).toEqual({ sounds: true, fewerKeys: true, readAloud: 'always' });
    expect(steps[0]).toEqual({ game: 'tiles' });
  });
});

it("keeps a pasted link's language when it becomes the other kind, and in next week's list", async () => {
  const list = { language: 'en', words: [{ word: 'rain' }] };
  const options = { interfaceLanguage: 'pl', theme: 'dark' } as const;
  const lesson = await draftOfLesson({ list, steps: [{ game: 'tiles', options }] });
  for (const draft of [lesson, startedOver(lesson)])
    expect(activityOf(asKind(draft, false)).options).toMatchObject(options);
  const game = draftOf({ game: 'flower', list, options });
  for (const step of lessonOf(asKind(game, true)).steps) expect(step.options).toMatchObject(options);
});

it('can take short clues in Latin letters for translations, and leaves real clues', async () => {
  const moved = async (text: string) => wordsOf(withCluesAsTranslations(await typed(newDraft(), text)));
  expect(await moved('fish - ryba\nhouse - dom')).toEqual([
    { word: 'fish', translation: 'ryba' },
    { word: 'house', translation: 'dom' },
  ]);
  expect((await moved('fish - It swims in the sea\nhouse - home'))[1]).toEqual({
    word: 'house',
    clue: 'home',
  });
});

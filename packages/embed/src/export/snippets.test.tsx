import { decodeActivity, decodeLesson, type Activity, type Lesson } from '@learn-em/core';
import { expect, test } from 'vitest';
import { iframeCode, playerLink, scriptSnippet } from './snippets';

const title = `"></iframe></script><img src=x> Tom & Ann's`;
const activity: Activity = { game: 'flower', list: { title, language: 'en', words: [{ word: 'rain' }] } };
const player = 'https://school.example/a b/play.html?x=1&y=2';

function parse(html: string) {
  const template = document.createElement('template');
  template.innerHTML = html;
  return [...template.content.querySelectorAll('*')];
}

test.each([
  ['https://school.example/play.html#old', 'https://school.example/play.html'],
  ['https://school.example/embed/', 'https://school.example/embed/play.html'],
])('a link to %s opens the activity', async (address, expected) => {
  const [page, code] = (await playerLink(activity, address)).split('#');
  expect(page).toBe(expected);
  expect(await decodeActivity(code!)).toEqual({ ok: true, activity });
});

test.each([
  ['https://school.example/embed/', 'https://school.example/embed/play-lesson.html'],
  ['https://school.example/play.html?a=1', 'https://school.example/play-lesson.html?a=1'],
  ['https://school.example/replay.html', 'https://school.example/replay.html'],
])("a lesson's link to %s goes to %s", async (address, expected) => {
  const link = await playerLink({ list: activity.list, steps: [{ game: 'flower' }] }, address);
  expect(link.split('#')[0]).toBe(expected);
});

test.each(['', 'play.html', 'javascript:alert(1)'])('%j is not an address', async (address) => {
  await expect(playerLink(activity, address)).rejects.toMatchObject({ code: 'invalid-url' });
});

test('iframe code is one element, with the title as text', async () => {
  const elements = parse(await iframeCode(activity, player));
  expect(elements.map((element) => [element.getAttribute('title'), element.getAttribute('src')])).toEqual([
    [title, await playerLink(activity, player)],
  ]);
});

test('the snippet loads the script beside the player, and is a link without it', async () => {
  const [div, link, script, ...others] = parse(await scriptSnippet(activity, player));
  expect(await decodeActivity(div!.getAttribute('data-learn-em')!)).toEqual({ ok: true, activity });
  expect([link!.textContent, link!.getAttribute('href')]).toEqual([
    title,
    await playerLink(activity, player),
  ]);
  expect(script!.getAttribute('src')).toBe('https://school.example/a%20b/learn-em.js');
  expect(others).toEqual([]);
});

test('a lesson goes in a link, a frame and a snippet, in the language of its home', async () => {
  const lesson: Lesson = {
    list: activity.list,
    steps: [{ game: 'flower' }, { game: 'test', options: { interfaceLanguage: 'es' } }],
  };
  const link = await playerLink(lesson, player);
  expect(await decodeLesson(link)).toEqual({ ok: true, lesson });
  const [frame] = parse(await iframeCode(lesson, player));
  expect([frame!.getAttribute('title'), frame!.getAttribute('src')]).toEqual([title, link]);
  const [div] = parse(await scriptSnippet(lesson, player));
  expect(div!.getAttribute('data-learn-em')).toBe(link.split('#')[1]);
  expect(div!.textContent).toContain('aún no se ha cargado');
});

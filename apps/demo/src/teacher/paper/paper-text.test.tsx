import { renderToStaticMarkup } from 'react-dom/server';
import { expect, it } from 'vitest';
import { CHOICES } from '../defaults/choices';
import { CoverSheet, MissingLettersSheet } from '../sheets/Sheets';
import { SortCards } from '../sheets/SortCards';
import { AnswerSheet } from '../sheets/TestSheets';
import { Slip } from '../slips/Slip';
import { PaperLanguage } from './paper-text';

const list = {
  language: 'en',
  rule: 'RULE',
  words: [
    { word: 'cat', translation: 'kot' },
    { word: 'dog', emoji: '🐶' },
  ],
};

function forPupils(language: (typeof CHOICES.interfaceLanguage.values)[number][0] = 'en') {
  const html = renderToStaticMarkup(
    <PaperLanguage value={language}>
      <CoverSheet list={list} />
      <MissingLettersSheet list={list} />
      <SortCards list={list} />
      <AnswerSheet list={list} />
      <Slip lesson={{ list, steps: [], testFrom: '2027-01-08' }} code={undefined} line="" mark="" />
    </PaperLanguage>,
  );
  // A key is the teacher's.
  return html.replace(/<section class="sheet">.*?<\/section>/g, '');
}

const phrasesIn = (html: string) => html.split(/<[^>]*>/).filter((text) => /[a-z]{5}/.test(text));

it.each(CHOICES.interfaceLanguage.values.slice(1))('leaves no English on a pupil’s paper in %s', (code) => {
  const html = forPupils(code);
  expect(phrasesIn(forPupils()).length).toBeGreaterThan(10);
  expect(phrasesIn(forPupils()).filter((text) => html.includes(text))).toEqual([]);
  expect(html).toContain(`lang="${code}" dir="${['ar', 'ur'].includes(code ?? '') ? 'rtl' : 'ltr'}"`);
  expect(html).not.toContain('January');
});

it('prints translations, but not on the answer sheet', () => {
  expect(forPupils().match(/kot/g)).toHaveLength(3);
  expect(renderToStaticMarkup(<AnswerSheet list={list} />)).not.toContain('kot');
});

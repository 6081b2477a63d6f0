import { expect, test } from 'vitest';
import { decodeActivity } from './decode';
import { encodeActivity } from './encode';
import { filledForm, readFormUrl } from './form-url';

const GOOGLE = 'https://docs.google.com/forms/d/e/FORM/viewform?usp=pp_url';
const MICROSOFT = 'https://forms.office.com/Pages/ResponsePage.aspx?id=FORM';
const answers = { code: 'h1-a_b', name: 'Zoë & Jo=1' };

test.each([
  [`${GOOGLE}&entry.1=anything`, `${GOOGLE}&entry.1=h1-a_b`],
  [`${GOOGLE}&entry.1=`, `${GOOGLE}&entry.1=h1-a_b`],
  [` ${GOOGLE}&entry.1=Class+4&entry.2=code\n`, `${GOOGLE}&entry.1=Class%204&entry.2=h1-a_b`],
  [`${GOOGLE}&entry.1=Name&entry.2=x`, `${GOOGLE}&entry.1=Zo%C3%AB%20%26%20Jo%3D1&entry.2=h1-a_b`],
  [`${MICROSOFT}&r1a2b=CODE&origin=QRCode`, `${MICROSOFT}&r1a2b=h1-a_b&origin=QRCode`],
  [`${MICROSOFT}&r1a2b=x`, `${MICROSOFT}&r1a2b=h1-a_b`],
])('%s is filled in', (form, filled) => {
  expect(filledForm(form, answers)).toBe(filled);
});

test.each([
  ['', 'not-a-form'],
  ['javascript:alert(1)', 'not-a-form'],
  [`${GOOGLE.replace('https', 'http')}&entry.1=CODE`, 'not-a-form'],
  ['https://docs.google.com.school.example/forms/d?entry.1=CODE', 'not-a-form'],
  ['https://docs.google.com@school.example/forms/d?entry.1=CODE', 'not-a-form'],
  ['https://jo@docs.google.com/forms/d?entry.1=CODE', 'not-a-form'],
  ['https://docs.google.com:8443/forms/d?entry.1=CODE', 'not-a-form'],
  ['https://docs.google.com/forms/../document/d?entry.1=CODE', 'not-a-form'],
  ['https://forms.gle/FORM', 'not-prefilled'],
  [GOOGLE, 'not-prefilled'],
  [MICROSOFT, 'not-prefilled'],
  [`${GOOGLE}&entry.1=a&entry.2=b`, 'not-prefilled'],
  [`${GOOGLE}&entry.1=NAME`, 'not-prefilled'],
  [`${GOOGLE}&entry.1=CODE&entry.2=${'a'.repeat(1000)}`, 'too-large'],
])('%s is refused', (form, code) => {
  expect(readFormUrl(form)).toMatchObject({ ok: false, error: { code } });
  expect(filledForm(form, answers)).toBeUndefined();
});

test('it says where a form is', () => {
  expect(readFormUrl(`${MICROSOFT}&r1=CODE`)).toMatchObject({ ok: true, host: 'forms.office.com' });
});

test("an activity's link carries its form", async () => {
  const list = { language: 'en', words: [{ word: 'rain' }] };
  const activity = { game: 'test', list, formUrl: `${GOOGLE}&entry.1=CODE` } as const;
  expect(await decodeActivity(await encodeActivity(activity))).toStrictEqual({ ok: true, activity });
});

import type { Lesson } from '@learn-em/core';
import type { ReactElement } from 'react';
import { usePaperText } from '../paper/paper-text';
import { formatDay } from '../plan/days';
import { QrPicture, type Qr } from '../share/QrPicture';
import { Unbroken } from '../Unbroken';
import { SQUARE_MM } from './layout';

/** With more letters than this, the words are set smaller, so that slips still share a page. */
const MOST_LARGE_LETTERS = 250;

type Props = { lesson: Lesson; code: Qr | undefined; line: string; mark: string };

/** What a child takes home. It is given no group's label, and reads none of the test's own words. */
export function Slip({ lesson: { list, testFrom }, code, line, mark }: Props): ReactElement {
  const text = usePaperText();
  const letters = list.words.reduce(
    (sum, { word, translation = '' }) => sum + word.length + translation.length,
    0,
  );
  // English dates follow the teacher's own country.
  const day = testFrom && formatDay(testFrom, 'weekday', text.lang === 'en' ? undefined : text.lang);
  const title = list.title ?? text.spellings;
  return (
    <div className="slip" lang={text.lang} dir={text.dir}>
      <div>
        <p className="slip-title">
          <bdi lang={list.title && list.language}>
            <Unbroken text={title} />
          </bdi>
          <span>{mark}</span>
        </p>
        {list.rule && (
          <p lang={list.language} dir="auto">
            <Unbroken text={list.rule} />
          </p>
        )}
        <ul
          lang={list.language}
          dir="auto"
          translate="no"
          data-long={letters > MOST_LARGE_LETTERS || undefined}
        >
          {list.words.map(({ word, translation }) => (
            <li key={word}>
              {word}
              {translation && (
                <small lang="" dir="auto">
                  {translation}
                </small>
              )}
            </li>
          ))}
        </ul>
        <p className="slip-line">
          <bdi>{line}</bdi> {day && <b>{text.testOn(day)}</b>}
        </p>
      </div>
      {code && <QrPicture code={code} title={title} width={`${code.size * SQUARE_MM}mm`} />}
    </div>
  );
}

import type { Lesson } from '@learn-em/core';
import type { ReactElement } from 'react';
import { formatDay } from '../plan/days';
import { QrPicture, type Qr } from '../share/QrPicture';
import { SQUARE_MM } from './layout';

/** With more letters than this, the words are set smaller, so that slips still share a page. */
const MOST_LARGE_LETTERS = 250;

type Props = { lesson: Lesson; code: Qr | undefined; line: string; mark: string };

/** What a child takes home. It is given no group's label, and reads none of the test's own words. */
export function Slip({ lesson: { list, testFrom }, code, line, mark }: Props): ReactElement {
  const letters = list.words.reduce((sum, { word }) => sum + word.length, 0);
  const title = list.title ?? 'Spellings';
  return (
    <div className="slip">
      <div>
        <p className="slip-title">
          <bdi>{title}</bdi>
          <span>{mark}</span>
        </p>
        {list.rule && <p dir="auto">{list.rule}</p>}
        <ul
          lang={list.language}
          dir="auto"
          translate="no"
          data-long={letters > MOST_LARGE_LETTERS || undefined}
        >
          {list.words.map(({ word }) => (
            <li key={word}>{word}</li>
          ))}
        </ul>
        <p className="slip-line">
          <bdi>{line}</bdi> {testFrom && <b>{`Test: ${formatDay(testFrom, 'weekday')}.`}</b>}
        </p>
      </div>
      {code && <QrPicture code={code} title={title} width={`${code.size * SQUARE_MM}mm`} />}
    </div>
  );
}

import { Fragment, type ReactElement } from 'react';
import type { Progress } from '@learn-em/core';
import { COLUMNS, reportRows, RESULTS } from './report-rows';

type ProgressTableProps = { name: string; progress: Progress; day: string };

const DATE = /* @__PURE__ */ new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

const readable = (day: string): string => DATE.format(Date.parse(day));

/** One child's words, for an adult. */
export function ProgressTable({ name, progress, day }: ProgressTableProps): ReactElement {
  const rows = reportRows(progress, day);
  if (rows.length === 0) return <p>No words yet. They appear here after a game or some practice.</p>;
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- on a phone it scrolls sideways, by keyboard too
    <div className="report-table" role="region" aria-label={`Words of ${name}`} tabIndex={0}>
      <table>
        <caption key={`${name} ${rows.length}`}>
          <bdi translate="no">{name}</bdi>: {rows.length} {rows.length === 1 ? 'word' : 'words'}, on{' '}
          {readable(day)}
        </caption>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ word, language, tries, lastResult, misspellings, dueDay }) => (
            <tr key={`${language} ${word} ${tries} ${lastResult} ${dueDay}`}>
              <th scope="row" lang={language} translate="no">
                {word}
              </th>
              <td>{tries}</td>
              <td>{RESULTS[lastResult]}</td>
              <td lang={language} translate="no">
                {misspellings.map((typed, index) => (
                  <Fragment key={typed}>
                    {index > 0 && ', '}
                    <bdi>{typed}</bdi>
                  </Fragment>
                ))}
              </td>
              <td>
                <time dateTime={dueDay}>{readable(dueDay)}</time>
                {dueDay <= day && <strong> (now)</strong>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

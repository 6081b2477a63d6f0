import { Fragment, type ReactElement } from 'react';
import type { Progress, WordStanding } from '@learn-em/core';
import { missesOf, reportRows, resultOf } from './report-rows';

type ProgressTableProps = { name: string; progress: Progress; day: string };

const COLUMNS = ['Word', 'Tries', 'Misses', 'Last result', 'Misspellings', 'Next due'];

const DATE = /* @__PURE__ */ new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

const readable = (day: string): string => DATE.format(Date.parse(day));

function Row({ standing, day }: { standing: WordStanding; day: string }): ReactElement {
  const { word, language, tries, helps, trouble, misspellings, dueDay } = standing;
  return (
    <tr data-trouble={trouble}>
      <th scope="row" lang={language} translate="no">
        {word}
      </th>
      <td>
        {tries}
        {!!helps && <small>{` (${helps} with help)`}</small>}
      </td>
      <td>{missesOf(standing)}</td>
      <td>{trouble ? <strong>{resultOf(standing)}</strong> : resultOf(standing)}</td>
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
  );
}

/** One child's words, for an adult. */
export function ProgressTable({ name, progress, day }: ProgressTableProps): ReactElement {
  const rows = reportRows(progress, day);
  if (rows.length === 0) return <p>No words yet. They appear here after a game or some practice.</p>;
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- with long words it scrolls sideways, by keyboard too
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
          {rows.map((row) => (
            <Row
              key={`${row.language} ${row.word} ${row.tries} ${row.lastResult} ${row.dueDay}`}
              standing={row}
              day={day}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

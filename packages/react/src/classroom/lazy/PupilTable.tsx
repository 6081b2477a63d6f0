import type { ReactElement } from 'react';
import type { WeekSummary, WordMark } from '@learn-em/core/classroom';
import { scoreOf } from '@learn-em/core/internal';
import { Text } from '../../frame/Text';
import type { ReportMessages } from './messages';
import { Scroller } from './Scroller';
import { isRight, type PupilRow } from './week-rows';
import { WeeksChart } from './WeeksChart';

type PupilTableProps = {
  rows: readonly PupilRow[];
  /** By `listId`. It is empty for a week of one list. */
  groupNames: ReadonlyMap<string, string>;
  /** The weeks of the charts. */
  weeks: readonly WeekSummary[];
  messages: ReportMessages;
  onPrint: (row: PupilRow) => void;
};

const percentRight = (marks: readonly WordMark[]): number =>
  scoreOf(marks.map((mark) => ({ correct: isRight(mark) })));

export function PupilTable({ rows, groupNames, weeks, messages, onPrint }: PupilTableProps): ReactElement {
  const practised = rows.flatMap((row) => row.practised).filter(({ from }) => from === 'test');
  const unseen = rows.flatMap((row) => row.unseen);
  const tests = {
    none: messages.classTestNone,
    begun: messages.classTestBegun,
    done: messages.classTestDone,
  };
  const outOf = (marks: readonly WordMark[]): string =>
    marks.length > 0 ? messages.classOutOf(marks.filter(isRight).length, marks.length) : '–';
  const columns: [part: string, heading: string, text: (row: PupilRow) => string | number][] = [
    ['days', messages.classDays, ({ days }) => days],
    ['score', messages.classScore, ({ score }) => (score === undefined ? '–' : `${score}%`)],
    ['test', messages.classTest, ({ test }) => tests[test]],
    ['practised', messages.classPractised, (row) => outOf(row.practised)],
    ['unseen', messages.classUnseen, (row) => outOf(row.unseen)],
  ];
  if (groupNames.size > 0)
    columns.unshift(['group', messages.classGroup, ({ listId }) => groupNames.get(listId) ?? '']);
  return (
    <section className="le-class-pupils">
      <h3>{messages.classPupils}</h3>
      {practised.length > 0 && unseen.length > 0 && (
        <p data-part="unseen-words">
          <Text>{messages.classTransfer(percentRight(practised), percentRight(unseen))}</Text>
        </p>
      )}
      <Scroller label={messages.classPupils}>
        <table data-part="pupils" aria-label={messages.classPupils}>
          <thead>
            <tr>
              {[messages.className, ...columns.map(([, heading]) => heading), messages.classWeeks].map(
                (heading, at) => (
                  <th key={at} scope="col">
                    {heading}
                  </th>
                ),
              )}
              <th scope="col" className="le-class-screen">
                {messages.classSlip}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={`${row.listId} ${row.name}`} data-part="pupil-week" data-name={row.name}>
                <th scope="row">
                  <bdi translate="no">{row.name}</bdi>
                </th>
                {columns.map(([part, , text]) => (
                  <td key={part} data-part={part}>
                    <Text>{text(row)}</Text>
                  </td>
                ))}
                <td>
                  <WeeksChart name={row.name} weeks={weeks} messages={messages} />
                </td>
                <td className="le-class-screen">
                  <button
                    type="button"
                    className="le-button"
                    data-part="print-slip"
                    aria-label={`${messages.classPrintSlip}: ${row.name}`}
                    onClick={() => onPrint(row)}
                  >
                    {messages.classPrintSlip}
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}

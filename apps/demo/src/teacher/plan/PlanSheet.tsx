import type { ReactElement } from 'react';
import { PrintPage, useEscape } from '../PrintPage';
import { Unbroken } from '../Unbroken';
import { calendarOf, isHoliday, type DatedWeek } from './calendar';
import { formatDay, formatWeeks, type Day } from './days';
import { wordsOf } from './links';
import type { Plan } from './plan';
import type { ShownWeek } from './useWeeks';
import '../sheets/sheets.css';

/** The most rows with which each detail still fits on one page. */
const MOST_ROWS = { words: 7, rules: 15 };

type Props = { plan: Plan; from?: Day; shown: (week: DatedWeek) => ShownWeek; onClose: () => void };

/** The plan, or one half-term of it, on one page. A longer plan gives less of each week. */
export function PlanSheet({ plan, from, shown, onClose }: Props): ReactElement {
  useEscape(onClose);
  const parts = calendarOf(plan).filter((part) => !from || part.from === from);
  const rows = parts.reduce((sum, part) => sum + (isHoliday(part) ? 1 : part.weeks.length), 0);

  function weekRow({ id, monday, testFrom, title, given }: ShownWeek): ReactElement {
    return (
      <tr key={id}>
        <th scope="row">{formatDay(monday, 'year')}</th>
        <td>
          <b dir="auto">
            <Unbroken text={title} />
          </b>
          {rows <= MOST_ROWS.rules && (
            <p dir="auto">
              <Unbroken text={given[0]?.lesson.list.rule} />
            </p>
          )}
          {rows <= MOST_ROWS.words &&
            given.map(({ group, lesson }, index) => (
              <p key={index}>
                <i>{group ?? 'Words'}:</i> {wordsOf(lesson)}
              </p>
            ))}
        </td>
        <td>{testFrom && given[0]?.lesson.testFrom ? formatDay(testFrom) : 'Any time'}</td>
      </tr>
    );
  }

  return (
    <PrintPage kind="plan" backTo="plan" onClose={onClose}>
      <section className="sheet plan-sheet" data-long={rows > MOST_ROWS.rules || undefined}>
        <h2>Spelling plan</h2>
        <table>
          <thead>
            <tr>
              <th scope="col">Week of</th>
              <th scope="col">Lesson</th>
              <th scope="col">Test</th>
            </tr>
          </thead>
          <tbody>
            {parts.flatMap((part) =>
              isHoliday(part) ? (
                <tr key={part.from} className="plan-sheet-holiday">
                  <th scope="row">{formatDay(part.from, 'year')}</th>
                  <td colSpan={2}>
                    <bdi>{part.name}</bdi>, {formatWeeks(part.from, part.weeks)}
                  </td>
                </tr>
              ) : (
                part.weeks.map(shown).map(weekRow)
              ),
            )}
          </tbody>
        </table>
      </section>
    </PrintPage>
  );
}

import { useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { today } from '@learn-em/react';
import { download } from '../../files/download';
import { counted } from '../counted';
import type { Show } from '../Stage';
import { calendarOf, datedWeeks, holidayOn, isHoliday, type DatedWeek, type HalfTerm } from './calendar';
import { CopyButton } from './CopyButton';
import { formatDay, formatWeeks } from './days';
import { withMove, withoutHoliday } from './edits';
import { linksAsCsv, linksAsText } from './links';
import type { Holiday, Plan } from './plan';
import type { Planner } from './usePlanner';
import type { ShownWeek } from './useWeeks';
import { WeekCard } from './WeekCard';

/** What can take the whole page, in place of the plan. `from` picks one half-term to print. */
export type PlanShow =
  | { kind: 'slips'; id: string }
  | { kind: 'stage'; id: string; group: string | undefined; show: Show }
  | { kind: 'plan'; from?: string };

type Props = {
  plan: Plan;
  planner: Planner;
  shown: (week: DatedWeek) => ShownWeek;
  onShow: (show: PlanShow) => void;
  onRemoved: () => void;
};

/** The half-terms and the holidays between them. */
export function Weeks({ plan, planner, shown, onShow, onRemoved }: Props): ReactElement {
  const root = useRef<HTMLDivElement>(null);

  /** The pressed button stays focused, and under the pointer, so that pressing again moves the same week again. */
  function move({ id, title }: ShownWeek, by: -1 | 1): void {
    const button = (): HTMLElement | undefined =>
      [...(root.current?.querySelectorAll<HTMLElement>(`[data-move="${by}"]`) ?? [])].find(
        (each) => each.closest<HTMLElement>('[data-week]')?.dataset.week === id,
      );
    const top = (): number => button()?.getBoundingClientRect().top ?? 0;
    const dated = datedWeeks(plan);
    const to = dated[dated.findIndex((week) => week.id === id) + by];
    const before = top();
    flushSync(() =>
      planner.change(
        (now) => withMove(now, id, by),
        `Moved “${title}”${to ? ` to ${formatDay(to.monday)}` : ''}.`,
      ),
    );
    scrollBy(0, top() - before);
    button()?.focus();
  }

  function holidayRow(holiday: Holiday): ReactElement {
    const { name, from, weeks } = holiday;
    const isNow = holidayOn(plan, today()) === holiday;
    return (
      <div key={from} className="plan-holiday maker-row" aria-current={isNow ? 'date' : undefined}>
        <h3 dir="auto">{name}</h3>
        <span>{`${formatWeeks(from, weeks)}, ${counted(weeks, 'week')}`}</span>
        {isNow && <strong>This week</strong>}
        <button
          type="button"
          className="maker-quiet"
          aria-label={`Remove: ${name}, ${formatDay(from)}`}
          onClick={() =>
            planner.change((now) => withoutHoliday(now, from), `Removed “${name}”.`) && onRemoved()
          }
        >
          Remove
        </button>
      </div>
    );
  }

  function halfTermPage({ from, weeks: dated }: HalfTerm): ReactElement {
    const weeks = dated.map(shown);
    const name = formatWeeks(from, weeks.length, 'year');
    const isReady = weeks.every((week) => week.isReady);
    function save(): void {
      const file = `spelling-links-${from}.csv`;
      download(file, linksAsCsv(weeks), 'text/csv');
      planner.say({ text: `Look for ${file} in your downloads.` });
    }
    return (
      <section key={from} className="page plan-half-term">
        <div className="maker-row">
          <h3 key={name}>{name}</h3>
          <CopyButton label="Copy all links" name={name} text={isReady ? linksAsText(weeks) : ''} />
          <button
            type="button"
            className="pill"
            aria-label={`Download links: ${name}`}
            disabled={!isReady}
            onClick={save}
          >
            Download links
          </button>
          <button
            type="button"
            className="pill"
            aria-label={`Print: ${name}`}
            onClick={() => onShow({ kind: 'plan', from })}
          >
            Print
          </button>
        </div>
        {weeks.some(({ drift }) => drift?.kind === 'changed') && (
          <p className="maker-note">A list below has changes that are not in these links yet.</p>
        )}
        <ol>
          {weeks.map((week) => (
            <WeekCard
              key={week.id}
              week={week}
              planner={planner}
              onMove={(by) => move(week, by)}
              onRemoved={onRemoved}
              onShow={onShow}
            />
          ))}
        </ol>
      </section>
    );
  }

  return (
    <div ref={root}>
      {calendarOf(plan).map((part) => (isHoliday(part) ? holidayRow(part) : halfTermPage(part)))}
    </div>
  );
}

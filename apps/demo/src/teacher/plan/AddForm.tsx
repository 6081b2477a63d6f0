import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { holidayOn, nextFreeMonday } from './calendar';
import { formatDay, isDay, mondayOf, weeksBetween, type Day } from './days';
import { counted } from '../counted';
import type { Plan } from './plan';
import type { Planner } from './usePlanner';

export type FormProps = { plan: Plan; planner: Planner; onClose?: () => void };

type Props = {
  title: string;
  action: string;
  onSubmit: () => Promise<void> | void;
  onClose?: () => void;
  children: ReactNode;
};

/** The frame of each way to add to the plan. A second press while it is working does nothing. */
export function AddForm({ title, action, onSubmit, onClose, children }: Props): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const isWorking = useRef(false);
  const [wasAskedFor] = useState(!!onClose);
  useEffect(() => {
    if (wasAskedFor) form.current?.querySelector<HTMLElement>('select, input')?.focus();
  }, [wasAskedFor]);

  async function submit(): Promise<void> {
    if (isWorking.current) return;
    isWorking.current = true;
    await onSubmit();
    isWorking.current = false;
  }

  return (
    <form
      ref={form}
      className="plan-form"
      aria-label={title}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <h3>{title}</h3>
      <div className="plan-fields">{children}</div>
      <div className="maker-row">
        <button className="pill primary">{action}</button>
        {onClose && (
          <button type="button" className="maker-quiet" onClick={onClose}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}

type DayProps = { label: string; day: Day; hint?: string; onChange: (day: Day) => void };

export function DayField({ label, day, hint = '', onChange }: DayProps): ReactElement {
  return (
    <div>
      <label className="maker-field">
        {label}
        <input
          type="date"
          required
          min="2000-01-03"
          max="2099-12-31"
          value={day}
          onChange={({ target }) => onChange(target.value)}
        />
      </label>
      <small aria-live="polite">
        {isDay(day) && `The week of ${formatDay(mondayOf(day), 'weekday')}. ${hint}`}
      </small>
    </div>
  );
}

/** What starting on this day would do, beyond adding weeks. */
export function gapHint(plan: Plan, day: Day): string {
  if (!isDay(day)) return '';
  if (holidayOn(plan, day)) return 'That is a holiday, so it starts after it.';
  if (plan.weeks.length === 0) return '';
  const gap = weeksBetween(nextFreeMonday(plan), mondayOf(day));
  return gap > 0
    ? `The ${counted(gap, 'week')} before it will be a holiday.`
    : 'Pick a later one to leave a holiday.';
}

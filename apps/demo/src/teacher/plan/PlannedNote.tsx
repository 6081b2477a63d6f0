import { useMemo, useState, type ReactElement } from 'react';
import type { Draft } from '../draft/draft';
import { datedWeeks } from './calendar';
import { beginChanging, weekBeingChanged } from './changing';
import { formatDay } from './days';
import { loadPlans } from './store';
import './news.css';

/** In the lesson maker, says which planned week she is changing, and leads back to the plan. */
export function PlannedNote({ draft, isReady }: { draft: Draft; isReady: boolean }): ReactElement | null {
  const [weekId, setWeekId] = useState(weekBeingChanged);
  const weeks = useMemo(() => {
    const plan = loadPlans()?.plan;
    return plan ? datedWeeks(plan) : [];
  }, []);
  const tied = weeks.find(({ listId }) => listId === draft.id);
  const week = tied ?? weeks.find(({ id }) => id === weekId);
  if (!week) return null;
  const name = `the week of ${formatDay(week.monday)}`;

  const use = (): void => {
    beginChanging({ weekId: week.id, listId: draft.id });
    location.assign('#/plan');
  };

  function dismiss(): void {
    beginChanging(undefined);
    setWeekId(undefined);
  }

  const text = tied
    ? `You are changing ${name}.`
    : `This is a new list. It is not in your plan, and ${name} has not changed.`;
  return (
    <div className="plan-news" data-state="done">
      <span role="status">
        <span key={text}>{text}</span>
      </span>
      <button type="button" className="pill primary" disabled={!isReady} onClick={use}>
        {tied ? 'Save to the plan' : `Use it for ${name}`}
      </button>
      {!tied && (
        <button type="button" className="maker-quiet" onClick={dismiss}>
          No, thanks
        </button>
      )}
    </div>
  );
}

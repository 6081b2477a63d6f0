import type { ReactElement } from 'react';
import { withWeekChanged } from './edits';
import type { PlannedWeek } from './plan';
import { changesFrom, NEW_LINKS } from './tied-lists';
import type { Planner } from './usePlanner';
import type { ShownWeek } from './useWeeks';

const NOTES = {
  changed: 'Its saved list has changed. The plan still has the week as it was.',
  deleted: 'Its saved list was deleted or emptied. The plan has its own copy, so the links still work.',
};

type Props = { week: ShownWeek; planner: Planner; onAnswered: () => void };

/** Says how a week's saved list has come to differ from it, and asks which she wants. */
export function DriftNote({ week, planner, onAnswered }: Props): ReactElement | null {
  const { id, title, drift } = week;
  if (!drift) return null;

  function answer(change: Partial<PlannedWeek>, done: string): void {
    if (planner.change((plan) => withWeekChanged(plan, id, change), done)) onAnswered();
  }

  return (
    <div className="maker-note maker-row">
      <span key={drift.kind} className="maker-full">
        {NOTES[drift.kind]}
      </span>
      {drift.kind === 'changed' && (
        <button
          type="button"
          className="pill"
          aria-label={`Use the changes: ${title}`}
          onClick={() => answer(changesFrom(week, drift.draft), `“${title}” has your changes. ${NEW_LINKS}`)}
        >
          Use the changes
        </button>
      )}
      <button
        type="button"
        className="maker-quiet"
        aria-label={`Keep it as planned: ${title}`}
        onClick={() =>
          answer(
            { listId: undefined },
            `“${title}” stays as you planned it.${drift.kind === 'changed' ? ' The changed list is still in My lists.' : ''}`,
          )
        }
      >
        Keep it as planned
      </button>
    </div>
  );
}

import { useRef, useState, type ReactElement } from 'react';
import { FillForm } from './FillForm';
import { HolidayForm } from './HolidayForm';
import { ListForm } from './ListForm';
import type { Plan } from './plan';
import type { Planner } from './usePlanner';

const WAYS = { fill: 'Fill a half-term', list: 'Add one of my lists', holiday: 'Add a holiday' };

type Way = keyof typeof WAYS;

/** The three ways to add to the plan. With no weeks yet, filling is already open. */
export function Adding({ plan, planner }: { plan: Plan; planner: Planner }): ReactElement {
  const buttons = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState<Way>();
  const way = asked ?? (plan.weeks.length === 0 ? 'fill' : undefined);

  function close(): void {
    setAsked(undefined);
    buttons.current?.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus();
  }

  const props = { plan, planner, onClose: asked && close };
  return (
    <>
      <div ref={buttons} className="maker-row">
        {(Object.keys(WAYS) as Way[]).map((each) => (
          <button
            key={each}
            type="button"
            className="pill"
            aria-expanded={each === way}
            onClick={() => setAsked(each === asked ? undefined : each)}
          >
            {WAYS[each]}
          </button>
        ))}
      </div>
      {way === 'fill' && <FillForm {...props} onFilled={close} />}
      {way === 'list' && <ListForm {...props} />}
      {way === 'holiday' && <HolidayForm {...props} />}
    </>
  );
}

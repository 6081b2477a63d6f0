import { useState, type ReactElement } from 'react';
import { DayField } from './AddForm';
import { formatDay, mondayOf } from './days';
import type { Plan } from './plan';
import type { Planner } from './usePlanner';

const TEST_DAY_NAMES: Record<Plan['testDay'], string> = {
  tuesday: 'Tuesday',
  wednesday: 'Wednesday',
  thursday: 'Thursday',
  friday: 'Friday',
  'next-monday': 'The next Monday',
  any: 'Any time',
};

type Props = { plan: Plan; planner: Planner };

export function TestDay({ plan, planner }: Props): ReactElement {
  function choose(testDay: Plan['testDay']): void {
    planner.change((now) => ({ ...now, testDay }), `The test opens: ${TEST_DAY_NAMES[testDay]}.`);
  }
  return (
    <label className="maker-field plan-test-day">
      The test opens
      <select value={plan.testDay} onChange={({ target }) => choose(target.value as Plan['testDay'])}>
        {Object.entries(TEST_DAY_NAMES).map(([day, name]) => (
          <option key={day} value={day}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** For a plan that was begun on the wrong date, and for using it again next year. */
export function StartDay({ plan, planner }: Props): ReactElement {
  const [day, setDay] = useState(plan.start);
  return (
    <details>
      <summary>Start the plan on another date</summary>
      <form
        className="plan-fields"
        onSubmit={(event) => {
          event.preventDefault();
          const start = mondayOf(day);
          planner.change((now) => ({ ...now, start }), `The plan starts on ${formatDay(start, 'year')}.`);
        }}
      >
        <DayField label="First week" day={day} hint="Holidays stay on their dates." onChange={setDay} />
        <div>
          <button className="pill">Move every week</button>
        </div>
      </form>
    </details>
  );
}

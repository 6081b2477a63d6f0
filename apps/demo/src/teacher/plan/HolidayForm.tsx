import { useState, type ReactElement } from 'react';
import { AddForm, DayField, type FormProps } from './AddForm';
import { nextFreeMonday } from './calendar';
import { mondayOf } from './days';
import { withHoliday } from './edits';
import { MAX_HOLIDAY_WEEKS } from './plan';

export function HolidayForm({ plan, planner, onClose }: FormProps): ReactElement {
  const [name, setName] = useState('');
  const [from, setFrom] = useState(() => nextFreeMonday(plan));
  const [weeks, setWeeks] = useState('1');

  function add(): void {
    const holiday = { name: name.trim() || 'Holiday', from: mondayOf(from), weeks: Number(weeks) };
    if (planner.change((now) => withHoliday(now, holiday), `Added “${holiday.name}”.`)) onClose?.();
  }

  return (
    <AddForm title="Add a holiday" action="Add this holiday" onSubmit={add} onClose={onClose}>
      <label className="maker-field">
        Name
        <input
          value={name}
          maxLength={60}
          placeholder="Holiday"
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <DayField label="First week off" day={from} onChange={setFrom} />
      <label className="maker-field">
        How many weeks
        <input
          type="number"
          required
          min={1}
          max={MAX_HOLIDAY_WEEKS}
          value={weeks}
          onChange={({ target }) => setWeeks(target.value)}
        />
      </label>
    </AddForm>
  );
}

import { useState, type ReactElement } from 'react';
import { counted } from '../counted';
import { asKind } from '../defaults/in-force';
import { nameOf } from '../draft/draft';
import { loadList, shelvedLists } from '../draft/shelf';
import { lessonsOf } from '../lesson/lessons';
import { TIER_NAMES } from '../weeks/tiers';
import { AddForm, DayField, gapHint, type FormProps } from './AddForm';
import { nextFreeMonday } from './calendar';
import { withWeeks, type Edited } from './edits';
import { linksOf } from './links';
import type { Plan } from './plan';
import { weekOf } from './week';

/** Adds one of her saved lists as a week. */
export function ListForm({ plan, planner, onClose }: FormProps): ReactElement {
  const [lists] = useState(() => shelvedLists().filter(({ draft }) => lessonsOf(draft).length > 0));
  const [id, setId] = useState(lists[0]?.id ?? '');
  const [from, setFrom] = useState(() => nextFreeMonday(plan));

  async function add(): Promise<void> {
    const draft = loadList(id);
    const { given = [], problem = 'That list has just been deleted or emptied.' } = draft
      ? await linksOf(asKind(draft, true))
      : {};
    if (!draft || given.length === 0) return planner.say({ text: problem, isProblem: true });
    const week = weekOf(draft);
    function edit(now: Plan): Edited {
      const isTied = now.weeks.some(({ listId }) => listId === id);
      return withWeeks(now, [{ ...week, listId: isTied ? undefined : id }], from);
    }
    if (planner.change(edit, `Added “${nameOf(draft)}”.`)) onClose?.();
  }

  if (lists.length === 0) {
    return (
      <p className="maker-note" role="status">
        You have no saved lists yet. <a href="#/teachers">Paste your words on the Lesson page</a>, then add
        them here.
      </p>
    );
  }
  return (
    <AddForm title="Add one of my lists" action="Add this list" onSubmit={add} onClose={onClose}>
      <label className="maker-field">
        List
        <select value={id} onChange={({ target }) => setId(target.value)}>
          {lists.map(({ id, name, draft: { rows, week, groups } }) => (
            <option key={id} value={id}>
              {`${name} (${groups ? counted(groups.length, 'group') : `${week ? `${TIER_NAMES[week.tier]}, ` : ''}${counted(rows.length, 'word')}`})`}
            </option>
          ))}
        </select>
      </label>
      <DayField label="Starting" day={from} hint={gapHint(plan, from)} onChange={setFrom} />
    </AddForm>
  );
}

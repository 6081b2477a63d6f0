import { schemeCatalog, type Tier } from '@learn-em/core/scheme';
import { useState, type ReactElement } from 'react';
import { counted } from '../counted';
import { TIER_NAMES } from '../weeks/tiers';
import { draftOfWeek } from '../weeks/week-draft';
import { AddForm, DayField, gapHint, type FormProps } from './AddForm';
import { nextFreeMonday } from './calendar';
import { withWeeks } from './edits';
import { problemOf } from './links';
import { nextFill, weekOf } from './week';

const TIERS = Object.keys(TIER_NAMES) as Tier[];
const USUAL_WEEKS = 6;

type Props = FormProps & { onFilled: () => void };

/** Fills a half-term from the scheme, carrying on from the last one. */
export function FillForm({ plan, planner, onClose, onFilled }: Props): ReactElement {
  const [next] = useState(() => nextFill(plan));
  const [yearId, setYearId] = useState(next?.yearId ?? '');
  const [first, setFirst] = useState(next?.first ?? 0);
  const [count, setCount] = useState(USUAL_WEEKS);
  const [from, setFrom] = useState(() => nextFreeMonday(plan));
  const [tier, setTier] = useState<string>(next?.tier ?? 'all');
  const weeks = schemeCatalog.find(({ id }) => id === yearId)?.weeks ?? [];
  const chosen = weeks.slice(first, first + count);
  const most = weeks.length - first || USUAL_WEEKS;

  async function fill(): Promise<void> {
    const tiers = TIERS.filter((each) => tier === 'all' || tier === each);
    try {
      const added = await Promise.all(chosen.map(async ({ id }) => weekOf(await draftOfWeek(id, tiers))));
      if (planner.change((now) => withWeeks(now, added, from), `Added ${counted(added.length, 'week')}.`))
        onFilled();
    } catch (error) {
      planner.say({ text: problemOf(error), isProblem: true });
    }
  }

  return (
    <AddForm
      title="Fill a half-term from the scheme"
      action={`Add ${counted(Math.min(count, most), 'week')}`}
      onSubmit={fill}
      onClose={onClose}
    >
      <label className="maker-field">
        Year
        <select
          required
          value={yearId}
          onChange={({ target }) => {
            setYearId(target.value);
            setFirst(0);
          }}
        >
          <option value="">Choose a year</option>
          {schemeCatalog.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <label className="maker-field">
        First week
        <select
          value={first}
          disabled={weeks.length === 0}
          onChange={({ target }) => setFirst(Number(target.value))}
        >
          {weeks.map(({ id, title }, index) => (
            <option key={id} value={index}>{`${index + 1}. ${title}`}</option>
          ))}
        </select>
      </label>
      <label className="maker-field">
        How many weeks
        <select value={Math.min(count, most)} onChange={({ target }) => setCount(Number(target.value))}>
          {Array.from({ length: most }, (_, index) => (
            <option key={index}>{index + 1}</option>
          ))}
        </select>
      </label>
      <label className="maker-field">
        Groups
        <select value={tier} onChange={({ target }) => setTier(target.value)}>
          <option value="all">Three groups</option>
          {TIERS.map((each) => (
            <option key={each} value={each}>{`One group: ${TIER_NAMES[each]} words`}</option>
          ))}
        </select>
      </label>
      <DayField label="Starting" day={from} hint={gapHint(plan, from)} onChange={setFrom} />
      {chosen.length > 0 && (
        <ol className="plan-preview" start={first + 1} aria-label="The weeks to add">
          {chosen.map(({ id, title }) => (
            <li key={id}>{title}</li>
          ))}
        </ol>
      )}
    </AddForm>
  );
}

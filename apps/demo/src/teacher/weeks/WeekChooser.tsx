import type { SchemeYear, Tier } from '@learn-em/core/scheme';
import { Fragment, useEffect, useRef, useState, type ReactElement } from 'react';
import { languageOf, type Draft } from '../draft/draft';
import { COULD_NOT_LOAD } from '../draft/reading';
import type { Week } from '../draft/test-words';
import { draftForGroup, labelsOf } from '../groups/groups';
import { TIER_NAMES } from './tiers';
import { draftOfWeek } from './week-draft';
import { WeekFacts, WordLine } from './WeekFacts';

const TIERS = Object.keys(TIER_NAMES) as Tier[];
const CHOICES = { ...TIER_NAMES, all: 'All three, as groups' };
type Choice = keyof typeof CHOICES;

type Props = {
  year: SchemeYear;
  inUse: Week | undefined;
  onUse: (draft: Draft) => void;
  onCancel: () => void;
};

/** A year's weeks, with the chosen one laid out to be read before it is used. */
export function WeekChooser({ year, inUse, onUse, onCancel }: Props): ReactElement {
  const start = year.weeks.find((week) => week.id === inUse?.id) ?? year.weeks[0];
  const [id, setId] = useState(start?.id ?? '');
  const [tier, setTier] = useState<Choice>('core');
  const [loaded, setLoaded] = useState<Draft | 'failed'>();

  const panel = useRef<HTMLFieldSetElement>(null);

  useEffect(
    () => void panel.current?.querySelector('.maker-week-choices')?.scrollIntoView({ block: 'nearest' }),
    [],
  );
  useEffect(() => {
    let isCurrent = true;
    void draftOfWeek(id, tier === 'all' ? TIERS : tier)
      .catch(() => 'failed' as const)
      .then((draft) => isCurrent && setLoaded(draft));
    return () => void (isCurrent = false);
  }, [id, tier]);

  const draft = loaded === 'failed' ? undefined : loaded;
  const isReady = draft?.week?.id === id && (draft.groups ? 'all' : draft.week.tier) === tier;
  return (
    <fieldset ref={panel} className="maker-week">
      <legend>{year.title}</legend>
      <div className="maker-row maker-week-choices">
        <label className="maker-field maker-grow">
          Week
          <select value={id} onChange={({ target }) => setId(target.value)}>
            {year.weeks.map((week, index) => (
              <option key={week.id} value={week.id}>{`${index + 1}. ${week.title}`}</option>
            ))}
          </select>
        </label>
        <div role="radiogroup" aria-label="Words for" className="maker-row">
          {(Object.keys(CHOICES) as Choice[]).map((each) => (
            <label key={each} className="maker-tick">
              <input type="radio" name="tier" checked={each === tier} onChange={() => setTier(each)} />
              {CHOICES[each]}
            </label>
          ))}
        </div>
        <div className="maker-row">
          <button
            type="button"
            className="pill primary"
            disabled={!isReady}
            onClick={() => draft && onUse(draft)}
          >
            Use this week
          </button>
          <button type="button" className="maker-quiet" onClick={onCancel}>
            Cancel
          </button>
        </div>
      </div>
      {loaded === 'failed' && (
        <p role="alert" className="maker-problem">
          {COULD_NOT_LOAD}
        </p>
      )}
      {draft?.week && (
        <WeekFacts key={draft.id} week={draft.week} language={languageOf(draft)}>
          <dt>Rule</dt>
          <dd>{draft.rule}</dd>
          {(draft.groups ? labelsOf(draft) : ['Words']).map((label) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>
                <WordLine words={draftForGroup(draft, label).rows} language={languageOf(draft)} />
              </dd>
            </Fragment>
          ))}
        </WeekFacts>
      )}
    </fieldset>
  );
}

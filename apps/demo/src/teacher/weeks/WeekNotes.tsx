import type { ReactElement } from 'react';
import type { Desk } from '../draft/desk';
import { languageOf, testRowsOf } from '../draft/draft';
import { unpractised } from '../draft/test-words';
import { labelsOf } from '../groups/groups';
import { TIER_NAMES } from './tiers';
import { WeekFacts } from './WeekFacts';

/** For a list that began as a week of the scheme: its tier, its note, and the words that are kept for the test. */
export function WeekNotes({ desk }: { desk: Desk }): ReactElement | null {
  const { draft } = desk.state;
  const { week } = draft;
  if (!week) return null;
  return (
    <fieldset key={draft.id} className="maker-week">
      <legend>From the scheme</legend>
      <details>
        <summary>Tier, note and test words</summary>
        <WeekFacts
          week={{ ...week, testWords: unpractised(draft.rows, testRowsOf(draft)) }}
          language={languageOf(draft)}
        >
          <dt>Tier</dt>
          <dd>
            {labelsOf(draft).join(', ') || TIER_NAMES[week.tier]}
            <small>
              The tier and the note are in no link, game file or pupil’s sheet. Anyone who opens Teachers in
              this browser can read them.
            </small>
          </dd>
        </WeekFacts>
      </details>
      <label className="maker-tick">
        <input
          type="checkbox"
          checked={!week.isTestPlain}
          onChange={({ target: { checked } }) =>
            desk.change((old) => ({ ...old, week: { ...week, isTestPlain: !checked || undefined } }))
          }
        />
        Add the test words to the test, on screen and on paper
      </label>
    </fieldset>
  );
}

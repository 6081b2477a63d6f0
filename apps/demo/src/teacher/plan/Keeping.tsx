import type { ReactElement } from 'react';
import { counted } from '../counted';
import { openDesk } from '../draft/held-desk';
import { mayBeErased } from '../draft/shelf';
import { FileButton } from '../FileButton';
import { restoreFile, saveListsFile } from '../lists/lists-file';
import { formatDay } from './days';
import { isEmpty, type Plan, type SavedPlans } from './plan';
import type { Planner } from './usePlanner';

type Props = { saved: SavedPlans; planner: Planner };

/** The backup file, which holds her lists too. */
export function Keeping({ saved, planner }: Props): ReactElement {
  async function restore(file: File): Promise<void> {
    const { ok, message } = await restoreFile(openDesk(), file);
    planner.say({ text: message, isProblem: !ok });
  }
  const hasPlan = !isEmpty(saved.plan);
  return (
    <>
      <p className={hasPlan && mayBeErased() ? 'maker-note' : undefined}>
        {`Your plan is saved in this browser only${mayBeErased() ? ', which may erase it, even within a week' : ''}. A backup holds your plan and your lists.`}
      </p>
      <div className="maker-row">
        {hasPlan && (
          <button
            type="button"
            className="pill"
            onClick={() => planner.say({ text: saveListsFile(openDesk()) })}
          >
            Back up to a file
          </button>
        )}
        <FileButton label="Restore from a file" onChoose={restore} />
      </div>
    </>
  );
}

/** Plans that came from a file while she had another. Using one puts hers in its place, so nothing is lost. */
export function Spares({ saved, planner, onAnswered }: Props & { onAnswered: () => void }): ReactElement {
  function answer(spare: Plan, isUsed: boolean): void {
    const edit = (now: SavedPlans): SavedPlans => {
      const spares = now.spares.filter((each) => JSON.stringify(each) !== JSON.stringify(spare));
      if (!isUsed) return { ...now, spares };
      return { ...now, plan: spare, spares: isEmpty(now.plan) ? spares : [...spares, now.plan] };
    };
    if (planner.changeAll(edit, isUsed ? 'The plans were swapped.' : 'The other plan was removed.'))
      onAnswered();
  }
  return (
    <>
      {saved.spares.map((spare, index) => (
        <div key={index} className="maker-note maker-row">
          <span className="maker-full">
            {`You also have another plan: ${counted(spare.weeks.length, 'week')} from ${formatDay(spare.start, 'year')}.`}
          </span>
          <button type="button" className="pill" onClick={() => answer(spare, true)}>
            Swap to that plan
          </button>
          <button type="button" className="maker-quiet" onClick={() => answer(spare, false)}>
            Remove that plan
          </button>
        </div>
      ))}
    </>
  );
}

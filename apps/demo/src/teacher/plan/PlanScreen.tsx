import { useEffect, useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { today } from '@learn-em/react';
import { GrownUpNav } from '../GrownUpNav';
import { isLocal } from '../share/reach';
import { savedPlayerUrl } from '../share/settings';
import { Slips } from '../slips/Slips';
import { Stage } from '../Stage';
import { useStage } from '../useStage';
import { Adding } from './Adding';
import { datedWeeks } from './calendar';
import { finishChanging } from './changing';
import { formatDay, mondayOf } from './days';
import { Keeping, Spares } from './Keeping';
import type { SavedPlans } from './plan';
import { StartDay, TestDay } from './PlanSettings';
import { PlanSheet } from './PlanSheet';
import { beginAnotherPlan, NOT_SAVED } from './store';
import { usePlanner, type Planner } from './usePlanner';
import { useWeeks } from './useWeeks';
import { draftOfPlanned } from './week';
import { Weeks, type PlanShow } from './Weeks';
import '../teacher.css';
import '../share/share.css';
import './news.css';
import './plan.css';

/** A teacher's weeks in order, with their dates, links and slips. */
export function PlanScreen(): ReactElement {
  const planner = usePlanner();
  if (planner.saved) return <ReadablePlan saved={planner.saved} planner={planner} />;
  return (
    <div className="maker">
      <GrownUpNav page="plan" />
      <section className="page">
        <h2>Plan</h2>
        <p role="alert" className="maker-problem">
          {planner.news?.text ??
            'Your plan cannot be read: it is damaged or from a newer version, or this browser’s storage is blocked. It has been left as it is. Reload to get the newest version, or begin again and restore a backup.'}
        </p>
        <button
          type="button"
          className="pill"
          onClick={() => planner.say(beginAnotherPlan() ? undefined : { text: NOT_SAVED, isProblem: true })}
        >
          Begin a new plan
        </button>
      </section>
    </div>
  );
}

function goTo(weekId: string): void {
  const card = [...document.querySelectorAll<HTMLElement>('.plan-week')].find(
    ({ dataset }) => dataset.week === weekId,
  );
  card?.querySelector('h4')?.focus({ preventScroll: true });
  card?.scrollIntoView();
}

function ReadablePlan({ saved, planner }: { saved: SavedPlans; planner: Planner }): ReactElement {
  const { plan } = saved;
  const { news, undo } = planner;

  const heading = useRef<HTMLHeadingElement>(null);
  const bar = useRef<HTMLDivElement>(null);
  const { show, open, close } = useStage<PlanShow>(() => heading.current);
  const shown = useWeeks(plan);
  const weeks = datedWeeks(plan);
  const slipped = show?.kind === 'slips' ? weeks.find(({ id }) => id === show.id) : undefined;
  const staged = show?.kind === 'stage' ? weeks.find(({ id }) => id === show.id) : undefined;
  const thisWeek = weeks.find(({ monday }) => monday === mondayOf(today()));
  const changed = weeks.find((week) => shown(week).drift?.kind === 'changed');

  /** For a change that takes away the button that was pressed. Undo is the next stop. */
  const focusNews = (): void => bar.current?.focus({ preventScroll: true });

  // The week that she left to change is shown once its links are drawn, since they move it down the page.
  const returnedTo = useRef<string>(undefined);
  const hasArrived = useRef(false);
  const isDrawn = weeks.every((week) => shown(week).isReady);
  useEffect(() => {
    const id = hasArrived.current ? undefined : finishChanging(planner);
    hasArrived.current = true;
    if (id) returnedTo.current = id;
    if (id || !isDrawn || !returnedTo.current) return;
    goTo(returnedTo.current);
    returnedTo.current = undefined;
  });

  function dismiss(): void {
    flushSync(() => planner.say(undefined));
    focusNews();
  }

  return (
    <>
      {show?.kind === 'plan' && <PlanSheet plan={plan} from={show.from} shown={shown} onClose={close} />}
      {staged && show?.kind === 'stage' && (
        <Stage
          show={show.show}
          draft={draftOfPlanned(staged)}
          group={show.group}
          backTo="plan"
          onClose={close}
        />
      )}
      {slipped && (
        <Slips
          links={shown(slipped).isReady ? shown(slipped) : undefined}
          backTo="plan"
          warning={
            shown(slipped).drift?.kind === 'changed'
              ? 'These slips are for the week as planned. Its saved list has changes that the plan has not taken.'
              : undefined
          }
          onClose={close}
        />
      )}
      <div className="maker plan" hidden={show?.kind === 'plan' || !!slipped || !!staged}>
        <GrownUpNav page="plan" />
        <section className="page">
          <div className="maker-row maker-top">
            <h2 ref={heading} tabIndex={-1}>
              Plan
            </h2>
            {thisWeek && thisWeek !== weeks[0] && (
              <button type="button" className="pill primary" onClick={() => goTo(thisWeek.id)}>
                Go to this week
              </button>
            )}
            {weeks.length > 0 && <TestDay plan={plan} planner={planner} />}
          </div>
          <Spares saved={saved} planner={planner} onAnswered={focusNews} />
          {changed && (
            <p className="maker-note maker-row">
              <span
                key={changed.monday}
              >{`You have changed the list for the week of ${formatDay(changed.monday)}. The plan is waiting for your answer.`}</span>
              <button type="button" className="maker-quiet" onClick={() => goTo(changed.id)}>
                Go to that week
              </button>
            </p>
          )}
          <Adding plan={plan} planner={planner} />
          {weeks.length > 0 && isLocal(savedPlayerUrl()) && (
            <p className="maker-note">
              This site is running on your own computer, so its links will not open for pupils. Set the
              player’s address on the Lesson page.
            </p>
          )}
        </section>
        <Weeks plan={plan} planner={planner} shown={shown} onShow={open} onRemoved={focusNews} />
        <section className="page">
          {weeks.length > 0 && (
            <>
              <button type="button" className="pill" onClick={() => open({ kind: 'plan' })}>
                Print the whole plan
              </button>
              <StartDay plan={plan} planner={planner} />
            </>
          )}
          <Keeping saved={saved} planner={planner} />
        </section>
        <div
          ref={bar}
          className="plan-news"
          tabIndex={-1}
          data-state={news?.isProblem ? 'problem' : news?.text ? 'done' : undefined}
        >
          <span role="status">{news?.text && <span key={news.text}>{news.text}</span>}</span>
          {news?.text && undo && (
            <button
              type="button"
              className="pill"
              onClick={() => {
                undo();
                focusNews();
              }}
            >
              Undo
            </button>
          )}
          {news?.text && (
            <button type="button" className="maker-quiet" onClick={dismiss}>
              Close
            </button>
          )}
        </div>
      </div>
    </>
  );
}

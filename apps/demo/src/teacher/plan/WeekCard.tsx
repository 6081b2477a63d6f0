import { useRef, useState, type ReactElement } from 'react';
import { today } from '@learn-em/react';
import { lengthWarning } from '../share/reach';
import { Unbroken } from '../Unbroken';
import { beginChanging } from './changing';
import { CopyButton } from './CopyButton';
import { formatDay, mondayOf } from './days';
import { DriftNote } from './DriftNote';
import { withoutWeek, withWeekChanged } from './edits';
import { wordsOf } from './links';
import { NOT_SAVED } from './store';
import { listToChange } from './tied-lists';
import type { Planner } from './usePlanner';
import type { ShownWeek } from './useWeeks';
import type { PlanShow } from './Weeks';
import { WeekWays } from './WeekWays';

type Props = {
  week: ShownWeek;
  planner: Planner;
  onMove: (by: -1 | 1) => void;
  onRemoved: () => void;
  onShow: (show: PlanShow) => void;
};

export function WeekCard({ week, planner, onMove, onRemoved, onShow }: Props): ReactElement {
  const { id, title, monday, given, problem, isReady } = week;
  const heading = useRef<HTMLHeadingElement>(null);
  const [showsWays, setShowsWays] = useState(false);
  const isNow = monday === mondayOf(today());
  const { list, testFrom } = given[0]?.lesson ?? {};
  const tooLong = given.map(({ link }) => lengthWarning(link)).find(Boolean);

  function change(): void {
    const listId = listToChange(week);
    if (!listId) return planner.say({ text: NOT_SAVED, isProblem: true });
    if (!planner.change((plan) => withWeekChanged(plan, id, { listId }), '')) return;
    beginChanging({ weekId: id, listId });
    location.assign(`#/teachers/list/${listId}`);
    scrollTo(0, 0);
  }

  function remove(): void {
    if (planner.change((plan) => withoutWeek(plan, id, today()), `Removed “${title}”.`)) onRemoved();
  }

  const action = (text: string, onClick: () => void, move?: number): ReactElement => (
    <button
      type="button"
      className="maker-quiet"
      aria-label={`${text}: ${title}`}
      data-move={move}
      onClick={onClick}
    >
      {text}
    </button>
  );

  return (
    <li className="plan-week" data-week={id} aria-current={isNow ? 'date' : undefined}>
      <p className="plan-date">
        <time key={monday} dateTime={monday}>
          {formatDay(monday)}
        </time>
        {isNow && <strong>This week</strong>}
        {testFrom && <small key={testFrom}>{`Test: ${formatDay(testFrom)}`}</small>}
      </p>
      <div>
        <h4 ref={heading} tabIndex={-1} dir="auto">
          <Unbroken text={title} />
        </h4>
        <p dir="auto">
          <Unbroken text={list?.rule} />
        </p>
        {problem && <p className="maker-problem">{`This week’s links could not be made. ${problem}`}</p>}
        {tooLong && <p className="maker-note">{tooLong}</p>}
        <DriftNote week={week} planner={planner} onAnswered={() => heading.current?.focus()} />
        <ul className="plan-groups">
          {given.map(({ group, lesson, link }, index) => {
            const name = group ? `${group}, ${title}` : title;
            return (
              <li key={index} className="maker-row">
                <span className="plan-words">
                  {group && <b dir="auto">{`${group} `}</b>}
                  <small lang={lesson.list.language} translate="no">
                    {wordsOf(lesson)}
                  </small>
                  {lesson.list.rule !== list?.rule && (
                    <small className="plan-own-rule" dir="auto">
                      {lesson.list.rule ?? 'No rule'}
                    </small>
                  )}
                </span>
                <CopyButton label="Copy link" name={name} text={isReady ? link : ''} />
                <a href={link} target="_blank" rel="noreferrer" aria-label={`Open as a pupil: ${name}`}>
                  Open
                </a>
              </li>
            );
          })}
        </ul>
        <div className="maker-row">
          <button
            type="button"
            className="maker-quiet"
            aria-label={`Show or print: ${title}`}
            aria-expanded={showsWays}
            onClick={() => setShowsWays(!showsWays)}
          >
            Show or print
          </button>
          {!problem && action('Homework slips', () => onShow({ kind: 'slips', id }))}
          {action('Change', change)}
          {action('Move earlier', () => onMove(-1), -1)}
          {action('Move later', () => onMove(1), 1)}
          {action('Remove', remove)}
        </div>
        {showsWays && <WeekWays week={week} onShow={onShow} />}
      </div>
    </li>
  );
}

import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { summariseWeeks, type WeekSummary } from '@learn-em/core/classroom';
import { Button } from '../../frame/Button';
import { attempt } from '../../frame/problem';
import { useMessages } from '../../messages/useMessages';
import type { ClassReportProps } from '../props';
import { Missing, NeedsHelp, Note } from './Answers';
import { reportMessages, type ReportMessages } from './messages';
import { printAlone } from './print-alone';
import { PupilTable } from './PupilTable';
import { Slip } from './Slip';
import { TeachNext } from './TeachNext';
import { downloadCsv, weekCsv } from './week-csv';
import { groupsOf, rowsOf, type PupilRow } from './week-rows';
import { CHART_WEEKS } from './WeeksChart';
import { WordGrid } from './WordGrid';

const DEFAULTS = [reportMessages];

const idOf = ({ lists }: WeekSummary): string => lists[0]?.listId ?? '';

const isForClass = ({ isReteach, isAside }: WeekSummary): boolean => !isReteach && !isAside;

/** The week that holds a list, or else the latest that the whole class was set. */
function findWeek(weeks: readonly WeekSummary[], id: string | null | undefined): WeekSummary | undefined {
  const chosen = weeks.find(({ lists }) => lists.some(({ listId }) => listId === id));
  return chosen ?? weeks.filter(isForClass).pop() ?? weeks[weeks.length - 1];
}

export function Report(props: ClassReportProps): ReactElement {
  const { handIns, register, groups = [], heading, note, onReteach } = props;
  const messages = useMessages<ReportMessages>(DEFAULTS, props.messages);
  const { value: weeks = [], problem } = useMemo(
    () => attempt(() => summariseWeeks(handIns ?? [], { register })),
    [handIns, register],
  );
  const [picked, setPicked] = useState(props.defaultWeek);
  const [slips, setSlips] = useState<readonly PupilRow[]>();
  const page = useRef<HTMLDivElement>(null);
  const slipSheet = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!slips || !slipSheet.current) return;
    window.addEventListener('afterprint', () => setSlips(undefined), { once: true });
    printAlone(slipSheet.current);
  }, [slips]);

  const week = findWeek(weeks, props.week === undefined ? picked : props.week);
  if (problem) return <p role="alert">{problem.message}</p>;
  if (!week) return note ? <Note note={note} /> : <p>{messages.classEmpty}</p>;

  const nameOf = ({ title, at }: WeekSummary): string =>
    `${title || messages.classUntitled} (${messages.classDate(at)})`;
  const fullName = heading ? `${heading}: ${nameOf(week)}` : nameOf(week);
  const rows = rowsOf(week);
  const groupNames = new Map(
    week.lists.length > 1
      ? week.lists.map((list, at) => [
          list.listId,
          groupsOf(list, week, groups) || messages.classList(at + 1),
        ])
      : [],
  );
  const charted = weeks
    .slice(0, weeks.indexOf(week) + 1)
    .filter((other) => other === week || isForClass(other))
    .slice(-CHART_WEEKS);

  function pickWeek(id: string): void {
    setPicked(id);
    props.onWeekChange?.(id);
  }

  return (
    <>
      <div ref={page}>
        <div className="le-class-top">
          <h2 key={fullName}>{fullName}</h2>
          {weeks.length > 1 && (
            <label className="le-class-screen">
              {messages.classWeek}
              <select data-part="week" value={idOf(week)} onChange={({ target }) => pickWeek(target.value)}>
                {[...weeks].reverse().map((other) => (
                  <option key={idOf(other)} value={idOf(other)}>
                    {nameOf(other)}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
        <div className="le-class-answers">
          <Missing week={week} rows={rows} hasRegister={!!register?.length} note={note} messages={messages} />
          <NeedsHelp rows={rows} messages={messages} />
          <TeachNext key={idOf(week)} week={week} messages={messages} onReteach={onReteach} />
        </div>
        <div className="le-class-actions le-class-screen">
          <Button part="print" onClick={() => page.current && printAlone(page.current)}>
            {messages.classPrint}
          </Button>
          <Button part="print-slips" onClick={() => setSlips([...rows])}>
            {messages.classPrintSlips}
          </Button>
          <Button part="csv" onClick={() => downloadCsv(fullName, weekCsv(week, groups, messages, note))}>
            {messages.classCsv}
          </Button>
        </div>
        {week.lists.map((list, at) => {
          const group = groupNames.get(list.listId);
          const label = group ? `${messages.classGrid}: ${group}` : messages.classGrid;
          return (
            <section key={list.listId}>
              <h3 key={label} className="le-class-screen">
                {label}
              </h3>
              {at === 0 && <p className="le-class-note">{messages.classKey}</p>}
              <WordGrid list={list} label={label} messages={messages} />
            </section>
          );
        })}
        <PupilTable
          rows={rows}
          groupNames={groupNames}
          weeks={charted}
          messages={messages}
          onPrint={(row) => setSlips([row])}
        />
      </div>
      <div ref={slipSheet} hidden>
        {slips?.map((row, at) => (
          <Slip key={at} row={row} weekName={nameOf(week)} messages={messages} />
        ))}
      </div>
    </>
  );
}

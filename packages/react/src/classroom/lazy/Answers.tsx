import type { ReactElement } from 'react';
import type { WeekSummary } from '@learn-em/core/classroom';
import type { ReportMessages } from './messages';
import { Names } from './Names';
import type { PupilRow } from './week-rows';

const HELP_BELOW = 60;

type AnswerProps = { rows: readonly PupilRow[]; messages: ReportMessages };

type MissingProps = AnswerProps & { week: WeekSummary; hasRegister: boolean; note?: string };

export function Note({ note }: { note?: string }): ReactElement | null {
  return note ? (
    <p key={note} data-part="note">
      <b>{note}</b>
    </p>
  ) : null;
}

export function Missing(props: MissingProps): ReactElement {
  const { rows, week, hasRegister, note, messages } = props;
  const present = new Set(rows.map(({ name }) => name)).size;
  function answer(): string {
    if (week.isReteach) return messages.classOnlySome(present);
    if (!hasRegister) return messages.classNoRegister(present);
    return week.missing.length > 0
      ? messages.classMissingCount(week.missing.length)
      : messages.classNoneMissing;
  }
  return (
    <section data-part="missing">
      <h3>{messages.classMissing}</h3>
      <p key={answer()}>{answer()}</p>
      <p>
        <Names items={week.missing} />
      </p>
      <Note note={note} />
      {rows.some(({ sharesName }) => sharesName) && (
        <p className="le-class-note">{messages.classSharedNames}</p>
      )}
    </section>
  );
}

export function NeedsHelp({ rows, messages }: AnswerProps): ReactElement {
  const scored = rows.filter(({ score }) => score !== undefined);
  // A list that nobody spelled from memory may not have asked for it.
  const lacksScore = ({ name, listId }: PupilRow): boolean =>
    scored.some((row) => row.listId === listId) && !scored.some((row) => row.name === name);
  const lowestFirst = rows
    .filter((row) => (row.score === undefined ? lacksScore(row) : row.score < HELP_BELOW))
    .sort((a, b) => (a.score ?? -1) - (b.score ?? -1));
  const stuck = lowestFirst.filter(
    ({ name }, at) => lowestFirst.findIndex((row) => row.name === name) === at,
  );
  return (
    <section data-part="needs-help">
      <h3>{messages.classHelp}</h3>
      {stuck.length === 0 ? (
        <p key={scored.length}>{scored.length > 0 ? messages.classNoHelp : messages.classNoScores}</p>
      ) : (
        <ul>
          {stuck.map(({ name, score }) => (
            <li key={`${name} ${score}`}>
              <Names items={[name]} />
              {`: ${score === undefined ? messages.classNoScore : `${score}%`}`}
            </li>
          ))}
        </ul>
      )}
      <p className="le-class-note">{messages.classHelpRule(HELP_BELOW)}</p>
    </section>
  );
}

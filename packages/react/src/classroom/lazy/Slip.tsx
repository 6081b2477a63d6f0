import type { ReactElement } from 'react';
import type { WordMark } from '@learn-em/core/classroom';
import type { ReportMessages } from './messages';
import { Names } from './Names';
import { isRight, type PupilRow } from './week-rows';

type SlipProps = { row: PupilRow; weekName: string; messages: ReportMessages };

/** One child's week, to take home. It has no score, group or misspelling, and nothing of any other child. */
export function Slip({ row, weekName, messages }: SlipProps): ReactElement {
  const { name, days, marks } = row;
  const line = (label: string, some: WordMark[]): ReactElement | false =>
    some.length > 0 && (
      <p>
        <b>{`${label} `}</b>
        <Names items={some.map(({ word }) => word)} part="slip-word" language={some[0]?.language} />
      </p>
    );
  const toLearn = marks.filter((mark) => !isRight(mark));
  return (
    <section data-part="slip">
      <h3>
        <Names items={[name]} />
      </h3>
      <p className="le-class-note">{weekName}</p>
      <p>{messages.slipDays(days)}</p>
      {line(messages.slipRight, marks.filter(isRight))}
      {line(messages.slipToLearn, toLearn)}
      {marks.length === 0 && <p>{messages.slipNothingYet}</p>}
      {(toLearn.length > 0 || marks.length === 0) && <p>{messages.slipTip}</p>}
    </section>
  );
}

import { useId, useMemo, useState, type ReactElement } from 'react';
import { commonCauses, reteachLesson, type CauseSummary, type WeekSummary } from '@learn-em/core/classroom';
import { Text } from '../../frame/Text';
import type { ClassReportProps } from '../props';
import type { ReportMessages } from './messages';
import { Names } from './Names';

const FIRST_CAUSES = 3;
const MOST_EXAMPLES = 4;

type TeachProps = Pick<ClassReportProps, 'onReteach'> & { week: WeekSummary; messages: ReportMessages };

function Cause({ summary, week, messages, onReteach }: TeachProps & { summary: CauseSummary }): ReactElement {
  const id = useId();
  const [state, setState] = useState<'busy' | 'failed'>();
  const { cause, pupils, misspellings } = summary;
  const examples = [...new Set(misspellings.map(({ typed }) => typed))].slice(0, MOST_EXAMPLES);

  async function reteach(): Promise<void> {
    if (state === 'busy') return;
    setState('busy');
    const words = week.lists
      .filter((list) => list.pupils.some(({ name }) => pupils.includes(name)))
      .flatMap((list) => list.words.map(({ word }) => word));
    const lesson = await reteachLesson(summary, { words }).catch(() => undefined);
    setState(lesson ? undefined : 'failed');
    if (lesson) onReteach?.(lesson, [...pupils]);
  }

  return (
    <li data-part="cause" data-cause={cause}>
      <div>
        <p id={id}>
          <b>
            <Text>{`${messages.classCause(summary)}: `}</Text>
          </b>
          <Names items={examples} part="example" language={misspellings[0]?.language} />
        </p>
        <p className="le-class-note">
          <Names items={pupils} />
        </p>
        {state === 'failed' && <p role="alert">{messages.classReteachFailed}</p>}
      </div>
      {onReteach && (
        <button
          type="button"
          className="le-button"
          data-part="reteach"
          aria-describedby={id}
          aria-disabled={state === 'busy'}
          // The second click of a double click would make a second lesson.
          onClick={({ detail }) => detail < 2 && void reteach()}
        >
          {messages.classReteach}
        </button>
      )}
    </li>
  );
}

export function TeachNext(props: TeachProps): ReactElement {
  const { week, messages } = props;
  const causes = useMemo(() => commonCauses(week.lists.flatMap(({ pupils }) => pupils)), [week]);
  const missed = week.lists
    .flatMap(({ words }) => words.filter(({ missedBy }) => missedBy.length > 0))
    .sort((a, b) => b.missedBy.length - a.missedBy.length);
  const list = (some: CauseSummary[]): ReactElement => (
    <ul>
      {some.map((summary) => (
        <Cause key={summary.cause} summary={summary} {...props} />
      ))}
    </ul>
  );
  return (
    <section data-part="teach-next">
      <h3>{messages.classTeach}</h3>
      {causes.length > 0 ? (
        list(causes.slice(0, FIRST_CAUSES))
      ) : (
        <p>
          <Text>{missed.length > 0 ? `${messages.classNoCause} ` : messages.classNoMistakes}</Text>
          <Names
            items={[...new Set(missed.map(({ word }) => word))].slice(0, MOST_EXAMPLES)}
            part="example"
          />
        </p>
      )}
      {causes.length > FIRST_CAUSES && (
        <details>
          <summary>
            <Text>{messages.classMoreCauses(causes.length - FIRST_CAUSES)}</Text>
          </summary>
          {list(causes.slice(FIRST_CAUSES))}
        </details>
      )}
      {causes.length > FIRST_CAUSES && (
        <p className="le-class-more le-class-note">
          <Text>{`${messages.classMoreCauses(causes.length - FIRST_CAUSES)}: ${causes.slice(FIRST_CAUSES).map(messages.classCause).join('; ')}.`}</Text>
        </p>
      )}
    </section>
  );
}

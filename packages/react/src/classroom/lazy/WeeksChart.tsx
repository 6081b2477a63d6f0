import type { ReactElement } from 'react';
import type { WeekSummary } from '@learn-em/core/classroom';
import type { ReportMessages } from './messages';

type ChartProps = { name: string; weeks: readonly WeekSummary[]; messages: ReportMessages };

export const CHART_WEEKS = 12;
const STEP = 8;
const HEIGHT = 24;

/** A bar for each week's score, up to a line at 100%. A week with no score is a ring. */
export function WeeksChart({ name, weeks, messages }: ChartProps): ReactElement {
  const points = weeks.map(({ at, lists }) => {
    const own = lists.flatMap(({ pupils }) => pupils).filter((other) => other.name === name);
    const pupil = own.find(({ score }) => score !== undefined) ?? own[0];
    const absence = pupil ? messages.classNoScore : messages.classNotHandedIn;
    const score = pupil?.score;
    return { score, text: `${messages.classDate(at)}: ${score === undefined ? absence : `${score}%`}` };
  });
  const width = points.length * STEP;
  return (
    <svg data-part="chart" role="img" width={width} height={HEIGHT} viewBox={`0 0 ${width} ${HEIGHT}`}>
      <title>{points.map(({ text }) => text).join('; ')}</title>
      <path d={`M0 0.5H${width}`} />
      {points.map(({ score }, at) => {
        if (score === undefined) return <circle key={at} cx={at * STEP + 4} cy={HEIGHT - 3} r={2} />;
        const height = Math.max(1, (score * HEIGHT) / 100);
        return <rect key={at} x={at * STEP + 1} y={HEIGHT - height} width={STEP - 2} height={height} />;
      })}
    </svg>
  );
}

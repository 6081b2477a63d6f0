import type { ReactElement, ReactNode } from 'react';
import { Blossom } from '../games/flower/Blossom';
import type { BlossomMessages } from '../games/flower/figure-props';
import { Text } from '../frame/Text';
import { Scene } from '../garden/Scene';
import { scoreLine, verdictOf, type Report } from './report';

type SummaryProps = {
  report: Report & { messages: Partial<BlossomMessages> };
  /** How many words a retry would play. */
  missed: number;
  onRetry: () => void;
  onRestart: () => void;
  /** Goes on the soil. */
  children: ReactNode;
};

/** The last page of an activity. */
export function Summary({ report, missed, onRetry, onRestart, children }: SummaryProps): ReactElement {
  const { results, messages } = report;
  return (
    <div className="le-game" data-part="summary">
      <Scene className="le-summary">
        <Blossom status={missed * 2 > results.length ? 'lost' : 'won'} messages={messages} />
        {/* Focus lands on this and not on a button, which a held Enter would press. */}
        <div
          className="le-card"
          role="group"
          tabIndex={-1}
          data-part="outcome"
          aria-label={scoreLine(report)}
        >
          <h2>
            <Text>{messages.summaryHeading(results.length - missed, results.length)}</Text>
          </h2>
          <Text>{scoreLine(report)}</Text>
        </div>
        {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long list scrolls, by keyboard too. */}
        <ul className="le-row" tabIndex={0} aria-label={report.title}>
          {results.map((result) => {
            const { state, sign, text } = verdictOf(result, report);
            return (
              <li key={result.word + text} className="le-card" data-part="result" data-state={state}>
                <span aria-hidden="true">{sign} </span>
                <bdi lang={result.language} translate="no">
                  {result.word}
                </bdi>
                <span className="le-unseen">: {text}</span>
              </li>
            );
          })}
        </ul>
        <div className="le-row">
          {missed > 0 && (
            <button type="button" className="le-button le-primary" data-part="retry" onClick={onRetry}>
              <Text>{messages.summaryRetry(missed)}</Text>
            </button>
          )}
          <button type="button" className="le-button" data-part="restart" onClick={onRestart}>
            <Text>{messages.summaryRestart}</Text>
          </button>
        </div>
      </Scene>
      <div className="le-soil" data-part="soil">
        {children}
      </div>
    </div>
  );
}

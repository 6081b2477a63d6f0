import type { ReactElement, ReactNode } from 'react';
import { missedWords } from '@learn-em/core/internal';
import { Blossom } from '../games/flower/Blossom';
import type { BlossomMessages } from '../games/flower/figure-props';
import { Text } from '../frame/Text';
import { Scene } from '../garden/Scene';
import { useSettings } from '../provider/useSettings';
import { ReadAloud } from '../speech/ReadAloud';
import { asHeard, earlierLines, headingOf, isGoodNews, scoreLine, verdictOf, type Report } from './report';

type SummaryProps = {
  report: Report & { messages: Partial<BlossomMessages> };
  /** Leaves out the list, while its words are being asked for again. */
  hidesWords: boolean;
  /** Draws something else in the flower's place. */
  figure?: (flower: ReactElement) => ReactElement;
  /** The ways on from here. */
  actions: ReactNode;
  /** Spoken after the score: which picture leads where. */
  guide?: readonly string[];
  /** Goes on the soil. */
  children?: ReactNode;
};

/** A copy of the summary has them all. */
const EARLIER_SHOWN = 2;

/** For more words than this, the flower and the words shrink so that a week's list is all in view. */
const SHORT_LIST = 6;

/** The last page of an activity. */
export function Summary({
  report,
  hidesWords,
  figure = (flower) => flower,
  actions,
  guide = [],
  children,
}: SummaryProps): ReactElement {
  const { results, messages } = report;
  const missed = missedWords(report).length;
  const misses = hidesWords ? [] : results.filter((one) => verdictOf(one, report).state === 'missed');
  const toPractise = [
    misses.length > 0 && messages.summaryMissed,
    ...misses.map(({ word, language }) => ({ text: word, language })),
  ];
  const heard = asHeard(report);
  // Tiles, and having everything read aloud, are for children who have not met percentages.
  const isBeginner = useSettings().readAloud === 'always' || results.some(({ game }) => game === 'tiles');
  const shown = isBeginner ? heard : report;
  const earlier = earlierLines(shown).slice(-EARLIER_SHOWN);
  const [heading, score] = [headingOf(report), scoreLine(heard)];
  return (
    <div className="le-game" data-part="summary">
      <Scene className={results.length > SHORT_LIST ? 'le-summary le-long' : 'le-summary'}>
        {figure(<Blossom status={missed * 2 > results.length ? 'lost' : 'won'} messages={messages} />)}
        {/* Focus lands on this and not on a button, which a held Enter would press. */}
        <div
          className="le-card le-said"
          role="group"
          tabIndex={-1}
          data-part="outcome"
          aria-label={scoreLine(shown)}
        >
          <div>
            <h2>
              <Text>{headingOf(report)}</Text>
            </h2>
            <Text>{scoreLine(shown)}</Text>
            {earlier.map((line, at) => (
              <small key={at + line}>{line}</small>
            ))}
          </div>
          <ReadAloud
            phrases={[heading, score, ...earlierLines(heard).slice(-EARLIER_SHOWN), ...toPractise, ...guide]}
            news={[heading, isGoodNews(report) && score, ...guide]}
            messages={messages}
          />
        </div>
        {!hidesWords && (
          // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- A long list scrolls, by keyboard too.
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
        )}
        <div className="le-row">{actions}</div>
      </Scene>
      <div className="le-soil" data-part="soil">
        {children}
      </div>
    </div>
  );
}

import type { ReactElement } from 'react';
import { LiveRegion } from '../../frame/LiveRegion';
import { describeClue } from '../../word/Clue';
import { Quoting } from '../../word/Quoting';
import type { FlowerMessages } from './messages';
import { shownNews, spokenNews, type Ending } from './news';
import type { ClueState } from './useClue';
import type { DescribedRounds } from './useDictionaryRounds';

type FeedbackProps = {
  rounds: DescribedRounds;
  clue: ClueState;
  ending: Ending | undefined;
  /** The first half of a letter such as ll. */
  waiting: string;
  messages: FlowerMessages;
};

/** What the flower says. A screen reader also hears the word so far and the guesses left. */
export function Feedback({ rounds, clue, ending, waiting, messages }: FeedbackProps): ReactElement {
  const { series, state, entry } = rounds;
  const said = shownNews(rounds, ending, waiting, messages);
  return (
    <LiveRegion id={`${series.round}.${series.tries}.${clue.isShown}${said}`} className="le-card le-says">
      {ending ? (
        <Quoting quote={state.word} language={state.language}>
          {said ?? ''}
        </Quoting>
      ) : (
        <>
          {said ?? (
            <>
              <span className="le-focused">{messages.pickLetter}</span>
              <span className="le-unfocused">{messages.tapToPlay}</span>
            </>
          )}
          <span className="le-unseen">
            <Quoting quote={describeClue(entry, messages)} language={state.language}>
              {spokenNews(rounds, clue.isNew, messages)}
            </Quoting>
          </span>
        </>
      )}
    </LiveRegion>
  );
}

import type { ReactElement } from 'react';
import { checkSpelling, type RoundResult } from '@learn-em/core';
import { Text } from '../../frame/Text';
import type { ReviewProps } from '../../frame/view-props';
import { useMessages } from '../../messages/useMessages';
import { Marks } from '../../recall/Marks';
import { tipsFor } from '../../recall/tips';
import { useWhy } from '../../sounds/useWhy';
import { WhySentence } from '../../sounds/WhySentence';
import { ReadAloud } from '../../speech/ReadAloud';
import { TEST_DEFAULTS, type TestMessages } from './messages';

type MissProps = Omit<ReviewProps<TestMessages>, 'results'> & { result: RoundResult; messages: TestMessages };

function Miss({ result, ignoreCase, speak, messages }: MissProps): ReactElement {
  const { word, language, typed: attempt = '' } = result;
  const { marks } = checkSpelling(word, attempt, { language, ignoreCase });
  const { reason, isComing } = useWhy({ word, attempt, language, ignoreCase }, messages);
  const tips = messages.testTips(tipsFor(marks, language, messages));
  return (
    <li className="le-card" data-part="miss">
      <Marks {...{ marks, language, messages }} />
      <p>
        {reason ? (
          <WhySentence {...{ reason, language, messages, speak }} />
        ) : (
          !isComing && (
            <>
              <Text>{tips}</Text>{' '}
              <ReadAloud phrases={[{ text: word, language }, tips]} news={[]} {...{ language, messages }} />
            </>
          )
        )}
      </p>
    </li>
  );
}

/** Each missed word of a finished test, with its letters marked and the reason for the slip. */
export function TestReview({ results, ...props }: ReviewProps<TestMessages>): ReactElement | null {
  const messages = useMessages<TestMessages>(TEST_DEFAULTS, props.messages);
  const misses = results.filter(({ correct }) => !correct);
  if (misses.length === 0) return null;
  return (
    <div className="le-misses" data-part="misses">
      <div className="le-row">
        <ReadAloud
          phrases={[messages.testMisses, ...misses.map(({ word, language }) => ({ text: word, language }))]}
          news={[]}
          messages={messages}
        />
        <h3 className="le-card">
          <Text>{messages.testMisses}</Text>
        </h3>
      </div>
      <ul>
        {misses.map((result) => (
          <Miss key={result.word} {...props} {...{ result, messages }} />
        ))}
      </ul>
    </div>
  );
}

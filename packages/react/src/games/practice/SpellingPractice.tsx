import { forwardRef, useEffect, useRef, type ReactNode } from 'react';
import { createSitting } from '@learn-em/core/internal';
import { ProblemNotice } from '../../frame/ProblemNotice';
import type { WhileLoading } from '../../frame/props';
import { Text } from '../../frame/Text';
import { Scene } from '../../garden/Scene';
import { today } from '../../learners/today';
import { useMessages } from '../../messages/useMessages';
import { ReadAloud } from '../../speech/ReadAloud';
import { useChime } from '../../speech/useChime';
import { PRACTICE_DEFAULTS } from './messages';
import { PracticeBoard, type PracticeOptions } from './PracticeBoard';
import { SittingBar } from './SittingBar';
import { SittingEnd } from './SittingEnd';
import { usePractice, type PracticeRules } from './usePractice';

export type SpellingPracticeProps = PracticeOptions & PracticeRules;

/** Spelling from memory, in sittings of up to ten words, with each word coming back on later days. */
export const SpellingPractice = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  WhileLoading<SpellingPracticeProps, 'words'>
>(function SpellingPractice(props, ref) {
  const messages = useMessages(PRACTICE_DEFAULTS, props.messages);
  const { list, sitting, problem, progress, asking, ending, ...practice } = usePractice(props);
  const heading = ending && messages[ending];

  const chime = useChime(props.settings);
  const lastEnding = useRef(ending);
  useEffect(() => {
    if (ending === 'sittingDone' && lastEnding.current !== ending) chime('win');
    lastEnding.current = ending;
  }, [ending, chime]);

  function betweenQuestions(): ReactNode {
    if (props.loading) return undefined;
    if (problem) return <ProblemNotice messages={messages}>{messages.problem(problem)}</ProblemNotice>;
    if (!list || !sitting || heading === undefined) return <Scene className="le-unready" />;
    const upcoming = (extra: boolean): typeof sitting.words =>
      createSitting(progress, list, today(), extra).words;
    return (
      <SittingEnd
        words={sitting.words.length > 0 ? sitting.words : upcoming(true)}
        language={list.language}
        button={upcoming(false).length > 0 ? messages.moreWords : messages.practiseAnyway}
        {...{ progress, heading, messages }}
        onStart={practice.start}
      />
    );
  }

  return (
    <PracticeBoard {...props} {...asking} ref={ref} news={heading} onNext={practice.finishQuestion}>
      {sitting && asking.question ? <SittingBar sitting={sitting} messages={messages} /> : betweenQuestions()}
      {!practice.isKept && (
        <p role="alert">
          <Text>{messages.notKept}</Text>
          <ReadAloud phrases={[messages.notKept]} messages={messages} />
        </p>
      )}
    </PracticeBoard>
  );
});

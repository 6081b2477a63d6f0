import { forwardRef, useImperativeHandle, useRef, useState } from 'react';
import { focusWithin } from '../frame/focus';
import { classes, type CommonProps } from '../frame/props';
import { Text } from '../frame/Text';
import { mergeMessages } from '../messages/messages';
import { LearnerChooser } from './LearnerChooser';
import { learnerMessages, type LearnerMessages } from './messages';
import { nameOf } from './roster';
import type { UseLearnersResult } from './useLearners';

export type LearnerBarProps = CommonProps<LearnerMessages & { language: string }> & {
  /** What `useLearners` returned. */
  learners: UseLearnersResult;
};

/** One line that says who is playing, and lets another child take over. */
export const LearnerBar = /* @__PURE__ */ forwardRef<HTMLDivElement, LearnerBarProps>(function LearnerBar(
  { learners, theme, className, style, ...props },
  ref,
) {
  const messages = mergeMessages<LearnerMessages>(learnerMessages, props.messages);
  const { learner, status } = learners;
  const [isOpen, setIsOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
  const hasFailed = status === 'failed';
  const hasChoices = !hasFailed || learners.learners.length > 0;

  function close(): void {
    setIsOpen(false);
    focusWithin(root.current, '[data-part=not-you]');
  }

  function handOver(): void {
    // A guest's play is not the next child's. A learner stays until another is chosen, in case of a slip.
    if (!learner && !isOpen) learners.choose();
    setIsOpen(hasChoices && !isOpen);
  }

  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- Escape, from the controls inside
    <div
      ref={root}
      className={classes('learn-em le-learner', className)}
      style={style}
      lang={props.messages?.language ?? 'en'}
      data-part="learner-bar"
      data-theme={theme}
      onKeyDown={(event) => event.key === 'Escape' && isOpen && close()}
    >
      {hasFailed && (
        <small role="alert" className="le-card">
          <Text>{messages.notKept}</Text>
        </small>
      )}
      {learner ? (
        <bdi key={nameOf(learner)} className="le-card" data-part="learner" translate="no">
          {nameOf(learner)}
        </bdi>
      ) : (
        !hasFailed && (
          <button
            type="button"
            className="le-button"
            data-part="keep-garden"
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >
            <Text>{messages.keepGarden}</Text>
          </button>
        )
      )}
      <button
        type="button"
        className="le-button"
        data-part="not-you"
        aria-expanded={hasChoices ? isOpen : undefined}
        onClick={handOver}
      >
        <Text>{messages.notYou}</Text>
      </button>
      {isOpen && <LearnerChooser learners={learners} messages={messages} onClose={close} />}
    </div>
  );
});

import { useEffect, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import {
  browserStorage,
  LearnerBar,
  useLearners,
  type LearnerBarProps,
  type UseLearnersResult,
} from '@learn-em/react';
import { LEARNERS_CSS } from '../generated/styles';
import { addStyles } from './styles';

type LearnersProps = Pick<LearnerBarProps, 'messages'> & { onChange: (learners: UseLearnersResult) => void };

function Learners({ messages, onChange }: LearnersProps): ReactElement {
  const learners = useLearners(browserStorage);
  useEffect(() => {
    if (learners.status !== 'loading') onChange(learners);
  });
  return <LearnerBar learners={learners} messages={messages} />;
}

/** Draws who is playing in `host`. It has a root of its own, so that it can arrive in a later script. */
export function mountLearners(host: HTMLElement, props: LearnersProps): void {
  addStyles(document, LEARNERS_CSS);
  createRoot(host).render(<Learners {...props} />);
}

import type { ReactElement } from 'react';
import type { Sitting } from '@learn-em/core/internal';
import type { PracticeMessages } from './messages';

/** How far through a sitting the child is. A word that will come back is not yet done, so it never runs backwards. */
export function SittingBar({
  sitting,
  messages,
}: {
  sitting: Sitting;
  messages: PracticeMessages;
}): ReactElement {
  const total = sitting.words.length;
  const done = total - sitting.questions.length;
  return (
    <div
      role="progressbar"
      aria-label={messages.wordsDone}
      aria-valuenow={done}
      aria-valuemax={total}
      className="le-sitting"
      data-part="count"
    >
      <div style={{ width: `${5 + (95 * done) / total}%` }} />
    </div>
  );
}

import type { ReactElement } from 'react';
import { activityMessages, Text, type Locale } from '@learn-em/react/internal';

type NoticeProps = { notice: 'runNotKept' | 'runNotSent' | false; messages: Locale | undefined };

/** Tells the child that her work is going nowhere. */
export function Notice({ notice, messages }: NoticeProps): ReactElement {
  return (
    <div className="le-notice" aria-live="polite" data-part="notice">
      {notice && <Text>{(messages ?? activityMessages)[notice]}</Text>}
    </div>
  );
}

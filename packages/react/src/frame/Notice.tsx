import type { ReactElement } from 'react';
import { ReadAloud } from '../speech/ReadAloud';
import { Text } from './Text';

type NoticeProps = { part: string; children: string; messages: { language?: string } };

/** Something that she should know, above a game that goes on. */
export function Notice({ part, children, messages }: NoticeProps): ReactElement {
  return (
    <div className="le-card le-said le-confirm" data-part={part}>
      <span role="alert">
        <Text>{children}</Text>
      </span>
      <ReadAloud phrases={[children]} messages={messages} />
    </div>
  );
}

import type { ReactElement } from 'react';
import { Scene } from '../garden/Scene';
import { ReadAloud } from '../speech/ReadAloud';
import { Text } from './Text';

type ProblemNoticeProps = { children: string; messages: { language?: string } };

/** Stands in for a game that cannot start. */
export function ProblemNotice({ children, messages }: ProblemNoticeProps): ReactElement {
  return (
    <Scene>
      <div className="le-card le-said le-problem">
        <span role="alert" dir="auto" data-part="problem">
          <Text>{children}</Text>
        </span>
        <ReadAloud phrases={[children]} messages={messages} />
      </div>
    </Scene>
  );
}

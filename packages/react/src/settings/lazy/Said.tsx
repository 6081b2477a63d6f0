import type { ReactElement } from 'react';
import { Text } from '../../frame/Text';
import { ReadAloud } from '../../speech/ReadAloud';
import type { PanelText } from './panel-text';

type SaidProps = {
  part: string;
  isAlert?: boolean;
  isQuiet?: boolean;
  messages: PanelText;
  children: string;
};

/** A sentence that she can hear. One that `isQuiet` is read only at a tap. */
export function Said({ part, isAlert, isQuiet, messages, children }: SaidProps): ReactElement {
  return (
    <p className="le-settings-said" data-part={part}>
      <span role={isAlert ? 'alert' : undefined}>
        <Text>{children}</Text>
      </span>
      <ReadAloud phrases={[children]} news={isQuiet ? [] : undefined} messages={messages} />
    </p>
  );
}

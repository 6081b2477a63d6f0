import type { ReactElement } from 'react';
import { ReadAloud } from '../speech/ReadAloud';
import { Button } from './Button';
import type { ConfirmMessages } from './confirm-messages';
import { CROSS, TICK } from './icons';
import { Text } from './Text';

type ConfirmProps = {
  /** Its `data-part`. The buttons are `PART-yes` and `PART-no`. */
  part: string;
  children: string;
  yes: string;
  no: string;
  messages: Required<ConfirmMessages> & { language?: string };
  onAnswer: (isYes: boolean) => void;
};

/** A question with two answers. It waits in the flow of the page, and play can go on beside it. */
export function Confirm({ part, children, yes, no, messages, onAnswer }: ConfirmProps): ReactElement {
  return (
    <div className="le-card le-row le-confirm" data-part={part}>
      <span className="le-said">
        <span role="alert">
          <Text>{children}</Text>
        </span>
        <ReadAloud phrases={[children, messages.confirmGuide(yes, no)]} messages={messages} />
      </span>
      <span className="le-row">
        <Button part={`${part}-yes`} icon={TICK} isPrimary onClick={() => onAnswer(true)}>
          {yes}
        </Button>
        <Button part={`${part}-no`} icon={CROSS} onClick={() => onAnswer(false)}>
          {no}
        </Button>
      </span>
    </div>
  );
}

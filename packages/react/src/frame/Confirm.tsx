import type { ReactElement } from 'react';
import { Button } from './Button';
import { Text } from './Text';

type ConfirmProps = {
  /** Its `data-part`. The buttons are `PART-yes` and `PART-no`. */
  part: string;
  children: string;
  yes: string;
  no: string;
  onAnswer: (isYes: boolean) => void;
};

/** A question with two answers. It waits in the flow of the page, and play can go on beside it. */
export function Confirm({ part, children, yes, no, onAnswer }: ConfirmProps): ReactElement {
  return (
    <div className="le-card le-row le-confirm" data-part={part}>
      <span role="alert">
        <Text>{children}</Text>
      </span>
      <span className="le-row">
        <Button part={`${part}-yes`} isPrimary onClick={() => onAnswer(true)}>
          {yes}
        </Button>
        <Button part={`${part}-no`} onClick={() => onAnswer(false)}>
          {no}
        </Button>
      </span>
    </div>
  );
}

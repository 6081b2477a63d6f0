import type { MouseEvent, ReactElement } from 'react';
import { focusWithin } from '../../frame/focus';
import { Icon } from '../../frame/Icon';
import { Text } from '../../frame/Text';
import type { FlowerMessages } from './messages';

type HintButtonProps = {
  showClue: (() => void) | undefined;
  openLetter: () => void;
  isLastGuess: boolean;
  messages: FlowerMessages;
};

export function HintButton({ showClue, openLetter, isLastGuess, messages }: HintButtonProps): ReactElement {
  function onClick(event: MouseEvent): void {
    // After a click or a tap, Enter must not press the button again.
    if (event.detail > 0) focusWithin(event.currentTarget.closest('[data-game]'), 'input');
    (showClue ?? openLetter)();
  }

  return (
    <button
      type="button"
      className="le-button"
      data-part="hint"
      title={showClue ? undefined : messages.hintCost}
      aria-disabled={(!showClue && isLastGuess) || undefined}
      onClick={onClick}
    >
      <Icon path="M9 21h6M9 17v-1.5a6.5 6.5 0 1 1 6 0V17z" />
      <Text>{showClue ? messages.showClue : messages.hint}</Text>
    </button>
  );
}

import { useId, type MouseEvent, type ReactElement } from 'react';
import { focusWithin } from '../../frame/focus';
import { Icon } from '../../frame/Icon';
import { BULB } from '../../frame/icons';
import { Text } from '../../frame/Text';
import type { FlowerMessages } from './messages';

type HintButtonProps = {
  showClue: (() => void) | undefined;
  openLetter: () => void;
  isLastGuess: boolean;
  messages: FlowerMessages;
};

export function HintButton({ showClue, openLetter, isLastGuess, messages }: HintButtonProps): ReactElement {
  const costId = useId();

  function onClick({ currentTarget, detail }: MouseEvent): void {
    const game = currentTarget.closest<HTMLElement>('[data-game]');
    // The next Enter must not cost a guess: not after a click, nor after the free clue, nor when meant for a letter.
    if (detail > 0 || showClue || game?.querySelector('input')) focusWithin(game, 'input');
    (showClue ?? openLetter)();
  }

  return (
    <span className="le-hint">
      <button
        type="button"
        className="le-button"
        data-part="hint"
        aria-describedby={showClue ? undefined : costId}
        aria-disabled={(!showClue && isLastGuess) || undefined}
        onClick={onClick}
      >
        <Icon path={BULB} />
        <Text>{showClue ? messages.showClue : messages.hint}</Text>
      </button>
      {/* Its room is kept while the clue is free, so that the button does not move. */}
      <small
        id={costId}
        className="le-card"
        data-part="hint-cost"
        style={showClue && { visibility: 'hidden' }}
      >
        <Text>{messages.hintCost}</Text>
      </small>
    </span>
  );
}

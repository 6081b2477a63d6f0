import type { ComponentType } from 'react';
import type { Level, RoundResult } from '@learn-em/core';
import type { CommonProps } from '../../frame/props';
import type { LetterOrder } from '../../picker/LetterPicker';
import type { FigureProps } from './figure-props';
import type { FlowerMessages } from './messages';

/** How the flower game looks and is played. */
export type FlowerBoardProps = CommonProps<FlowerMessages> & {
  /** `medium` and `hard` keep the clue behind the hint button. With no list, the default is `easy`. */
  level?: Level;
  /** The picture that counts wrong guesses: the flower, the classic gallows, or a component of your own. */
  figure?: 'flower' | 'gallows' | ComponentType<FigureProps>;
  /** `field` puts a one-letter field and a Guess button in place of the picker. */
  input?: 'picker' | 'field';
  /** The order of the picker's keys. */
  letterOrder?: LetterOrder;
  /** Says the word aloud, where the device has a voice for its language. */
  speak?: boolean;
  /** Ends each round by covering the word and asking the child to spell it. That is then the round's result. */
  spellAtEnd?: boolean;
  /** With `spellAtEnd`, accepts a word without its capitals. */
  ignoreCase?: boolean;
  /** Takes focus on mount, so that typing works at once. */
  autoFocus?: boolean;
  /** Called once for each word. */
  onRoundEnd?: (result: RoundResult) => void;
};

/** The options for the guessing alone. With `spellAtEnd` it reports no result, since the spelling does. */
export function guessingOptions<Props extends FlowerBoardProps>(props: Props): Props {
  return props.spellAtEnd ? { ...props, onRoundEnd: undefined } : props;
}

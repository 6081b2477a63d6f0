import type { ReactElement } from 'react';
import { arcadeId, readSavedWord } from '@learn-em/core/internal';
import type { ViewProps } from '../frame/view-props';
import type { ArcadeGame, ArcadeProps, ArcadeState } from './arcade-game';
import { ArcadeFrame } from './ArcadeFrame';
import type { ArcadeMessages } from './messages';

export type ArcadeViewProps<Messages> = ViewProps<Messages> &
  Pick<ArcadeProps<Messages>, 'seed' | 'speed' | 'stepMode' | 'speak'> & { gentle?: boolean };

/**
 * An arcade game in an activity. Each word is a game of its own. Won or lost, the next word follows, so an
 * activity can always be finished. Points are carried on from a word that was won.
 */
export function ArcadeView<State extends ArcadeState, Messages extends Required<ArcadeMessages>>({
  list,
  entry,
  saved,
  onSave,
  onNext,
  ...props
}: ArcadeViewProps<NoInfer<Messages>> & { game: ArcadeGame<State, Messages> }): ReactElement {
  return (
    <ArcadeFrame
      {...props}
      words={{ language: list.language, words: [entry] }}
      defaultRound={{ ...readSavedWord(saved), game: arcadeId(props.game.id, [entry]), word: entry.word }}
      onRoundChange={({ game, word, played, ...savedWord }) => onSave(savedWord)}
      onNext={(points) => onNext({ version: 1, points })}
    />
  );
}

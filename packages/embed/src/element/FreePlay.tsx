import type { ReactElement } from 'react';
import type { GameOptions, RoundResult } from '@learn-em/core';
import { FlowerGame, FrogGame, SnakeGame, spanishMessages } from '@learn-em/react';
import type { FreeGame } from './attributes';

const GAMES = { flower: FlowerGame, snake: SnakeGame, frog: FrogGame };

type FreePlayProps = {
  game: FreeGame;
  options: GameOptions;
  autoFocus: boolean;
  onRoundEnd: (result: RoundResult) => void;
};

/** A game with no list and so no end: the flower on the dictionary, and Snake or Frog in its classic form. */
export function FreePlay({
  game,
  options: { interfaceLanguage, ...options },
  ...props
}: FreePlayProps): ReactElement {
  const Game = GAMES[game];
  return <Game {...options} {...props} messages={interfaceLanguage === 'es' ? spanishMessages : undefined} />;
}

import type { ReactElement } from 'react';
import type { GameOptions, RoundResult } from '@learn-em/core';
import { FrogGame, SnakeGame, type FlowerGameProps } from '@learn-em/react';
import { FlowerBoard, guessingOptions, useDictionaryRounds } from '@learn-em/react/internal';
import type { Look } from './attributes';
import { loadLevel } from './folder';
import { InHerLook } from './InHerLook';

/** `<FlowerGame>`, with its sentences from the script's own folder. */
function FreeFlower(props: FlowerGameProps): ReactElement {
  return <FlowerBoard {...props} rounds={useDictionaryRounds(guessingOptions(props), loadLevel)} />;
}

/** The games that can be played with no list. Any other needs words. */
const FREE_GAMES = { flower: FreeFlower, snake: SnakeGame, frog: FrogGame };

export type FreeGame = keyof typeof FREE_GAMES;

export function isFreeGame(game: string): game is FreeGame {
  return Object.keys(FREE_GAMES).includes(game);
}

type FreePlayProps = {
  game: FreeGame;
  options: GameOptions;
  look: Look;
  autoFocus: boolean;
  onRoundEnd: (result: RoundResult) => void;
};

/** A game with no list and so no end: the flower on the dictionary, and Snake or Frog in its classic form. */
export function FreePlay({ game, options, look, ...props }: FreePlayProps): ReactElement {
  const Game = FREE_GAMES[game];
  return (
    <InHerLook look={{ ...look, isKept: look.isKept && look.hasBar }} teachers={{ options }}>
      {() => <Game {...options} {...props} />}
    </InHerLook>
  );
}

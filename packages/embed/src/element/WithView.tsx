import type { ReactElement } from 'react';
import type { Activity } from '@learn-em/core';
import type { GameView } from '@learn-em/react/internal';
import { BUILT_IN_VIEWS } from '../generated/built-in-views';
import type { Look } from './attributes';
import { WithScript } from './WithScript';

/** What game-NAME.js hands over. */
type FetchedGame = { View: GameView; css: string };

type WithViewProps = {
  activity: Activity;
  look: Look;
  shadow: ShadowRoot;
  children: (View: GameView) => ReactElement;
};

/** Draws its children with the activity's game, which may have to be fetched. Mount it afresh for another game. */
export function WithView({ children, ...props }: WithViewProps): ReactElement {
  const { game } = props.activity;
  const builtIn = BUILT_IN_VIEWS[game];
  if (builtIn) return children(builtIn);
  return (
    <WithScript<FetchedGame> name={`game-${game}.js`} {...props}>
      {({ View }) => children(View)}
    </WithScript>
  );
}

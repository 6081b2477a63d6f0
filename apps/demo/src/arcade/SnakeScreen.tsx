import type { ReactElement } from 'react';
import { SnakeGame } from '@learn-em/react';
import type { GameScreenProps } from '../shell/screen';
import { ArcadeScreen } from './ArcadeScreen';

export function SnakeScreen(props: GameScreenProps): ReactElement {
  return <ArcadeScreen {...props} Game={SnakeGame} />;
}

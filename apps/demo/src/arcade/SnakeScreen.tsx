import type { ReactElement } from 'react';
import { SnakeGame } from '@learn-em/react';
import { ArcadeScreen, type ArcadeScreenProps } from './ArcadeScreen';

export function SnakeScreen(props: ArcadeScreenProps): ReactElement {
  return <ArcadeScreen {...props} game="snake" Game={SnakeGame} />;
}

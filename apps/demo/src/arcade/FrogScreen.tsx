import type { ReactElement } from 'react';
import { FrogGame } from '@learn-em/react';
import { ArcadeScreen, type ArcadeScreenProps } from './ArcadeScreen';

export function FrogScreen(props: ArcadeScreenProps): ReactElement {
  return <ArcadeScreen {...props} game="frog" Game={FrogGame} />;
}

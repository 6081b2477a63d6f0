import type { ReactElement } from 'react';
import { FrogGame } from '@learn-em/react';
import type { GameScreenProps } from '../shell/screen';
import { ArcadeScreen } from './ArcadeScreen';

export function FrogScreen(props: GameScreenProps): ReactElement {
  return <ArcadeScreen {...props} Game={FrogGame} />;
}

import type { ReactElement } from 'react';
import { FlowerGame, type FlowerGameProps } from '@learn-em/react';

/** The flower game with its dictionary, in a file of its own so that a child on pictured words never fetches it. */
export function DictionaryGame(props: FlowerGameProps): ReactElement {
  return <FlowerGame {...props} />;
}

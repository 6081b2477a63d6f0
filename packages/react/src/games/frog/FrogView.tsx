import type { ReactElement } from 'react';
import { ArcadeView, type ArcadeViewProps } from '../../arcade/ArcadeView';
import type { FrogMessages } from './messages';
import { frog } from './frog';

export function FrogView(props: ArcadeViewProps<FrogMessages>): ReactElement {
  return <ArcadeView {...props} game={frog} />;
}

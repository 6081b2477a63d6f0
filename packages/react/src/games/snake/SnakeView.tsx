import type { ReactElement } from 'react';
import { ArcadeView, type ArcadeViewProps } from '../../arcade/ArcadeView';
import type { SnakeMessages } from './messages';
import { snake } from './snake';

export function SnakeView(props: ArcadeViewProps<SnakeMessages>): ReactElement {
  return <ArcadeView {...props} game={snake} />;
}

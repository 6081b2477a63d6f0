import type { ReactElement } from 'react';
import { ArcadeActivity, type ArcadeActivityProps } from '../../arcade/ArcadeActivity';
import type { SnakeMessages } from './messages';
import { snake } from './snake';

/** Snake for the activity player. */
export function SnakeActivity(props: ArcadeActivityProps<SnakeMessages>): ReactElement {
  return <ArcadeActivity {...props} game={snake} carry={(fresh, { score }) => ({ ...fresh, score })} />;
}

import type { ReactElement } from 'react';
import type { FrogState } from '@learn-em/core';
import { ArcadeActivity, type ArcadeActivityProps } from '../../arcade/ArcadeActivity';
import { frog } from './frog';
import type { FrogMessages } from './messages';

/** Each word has three fresh lives, so that traffic met on one word never costs the next. */
function carry(fresh: FrogState, { saved, opaque: { speed } }: FrogState): FrogState {
  return { ...fresh, saved, opaque: { ...fresh.opaque, speed } };
}

/** Frog Crossing for the activity player. */
export function FrogActivity(props: ArcadeActivityProps<FrogMessages> & { gentle?: boolean }): ReactElement {
  return <ArcadeActivity {...props} game={frog} carry={carry} />;
}

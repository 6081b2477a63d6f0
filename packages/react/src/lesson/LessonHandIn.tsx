import { useState, type ReactElement } from 'react';
import { handInOf } from '@learn-em/core/internal';
import { Scene } from '../garden/Scene';
import { newGuestId } from '../hand-in/guest-id';
import { HandInPanel } from '../hand-in/HandInPanel';
import { HomeBar } from './HomeButton';
import type { WeekProps } from './OneChildsWeek';
import type { WorkInPlay } from './useWork';

type LessonHandInProps = WeekProps & { inPlay: WorkInPlay; onHome: () => void };

/** Hands in the week so far. She pressed Hand in to come here, so with a known name the code shows at once. */
export function LessonHandIn({ inPlay, child, messages, onHome, ...props }: LessonHandInProps): ReactElement {
  const { work, play } = inPlay;
  // A guest who has since taken a name must still be one child to her teacher.
  const [learnerId] = useState(
    () => props.learnerId ?? work.handedInAs?.learnerId ?? child.id ?? newGuestId(),
  );
  const [name] = useState(props.learnerName ?? work.handedInAs?.name ?? child.name);
  return (
    <>
      <HomeBar title={messages.handIn} {...{ messages, onHome }} />
      <div className="le-game">
        <Scene className="le-lesson-hand-in">
          <HandInPanel
            {...{ name, messages }}
            autoOpen
            handIn={{ ...handInOf(work), learnerId }}
            formUrl={props.lesson.formUrl}
            handInUrl={props.handInUrl}
            onHandIn={(handIn, code) => {
              play({ kind: 'hand-in', learnerId, name: handIn.name });
              props.onHandIn?.(handIn, code);
            }}
          />
        </Scene>
        <div className="le-soil" />
      </div>
    </>
  );
}

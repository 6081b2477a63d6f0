import type { ReactElement } from 'react';
import type { StepStanding } from '@learn-em/core/internal';
import { Icon } from '../../frame/Icon';
import { DOWN, PADLOCK, TICK } from '../../frame/icons';
import { Text } from '../../frame/Text';
import type { HomeMessages } from '../messages';
import { StepPicture } from './StepPicture';

type StepButtonProps = {
  standing: StepStanding;
  /** The day on which a locked step opens, in words. */
  opensOn: string;
  messages: HomeMessages;
  onPress: () => void;
};

/** One stone of the path. */
export function StepButton({ standing, opensOn, messages, onPress }: StepButtonProps): ReactElement {
  const { step, state, isNext, isBegun } = standing;
  const { game } = step.activity;
  const flag = isBegun
    ? messages.lessonCarryOn
    : state === 'done'
      ? messages.lessonAgain
      : messages.lessonStart;
  return (
    <button
      type="button"
      className="le-stone"
      data-part={step.isExtra ? 'extra' : 'step'}
      data-step={game}
      data-state={state}
      aria-current={isNext ? 'step' : undefined}
      aria-disabled={state === 'locked' || undefined}
      onClick={() => onPress()}
    >
      <span className="le-stone-picture">
        <StepPicture game={game} />
        {state !== 'todo' && (
          <span className="le-stone-mark">
            <Icon path={state === 'done' ? TICK : PADLOCK} />
          </span>
        )}
      </span>
      <span className="le-card">
        <Text>{messages.lessonStep(game)}</Text>
      </span>{' '}
      {state === 'done' && <span className="le-unseen">{messages.lessonDone} </span>}
      {state === 'locked' && <span className="le-unseen">{messages.lessonOpensOn(opensOn)}</span>}
      {isNext && (
        <span className="le-stone-flag">
          <Icon path={DOWN} />
          <Text>{flag}</Text>
        </span>
      )}
      {state === 'locked' && (
        <span className="le-stone-flag" aria-hidden="true">
          <Text>{opensOn}</Text>
        </span>
      )}
    </button>
  );
}

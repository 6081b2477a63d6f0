import type { ReactElement } from 'react';
import type { StepStanding } from '@learn-em/core/internal';
import { Icon } from '../../frame/Icon';
import { Text } from '../../frame/Text';
import type { HomeMessages } from '../messages';
import { StepPicture } from './StepPicture';

const TICK = 'M5 13l5 5 9-11';
const PADLOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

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

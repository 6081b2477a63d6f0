import type { ComponentType, FocusEvent, ReactElement } from 'react';
import type { FrogGameProps, SnakeGameProps } from '@learn-em/react';
import type { GameScreenProps } from '../shell/screen';
import { useChildsDocument } from '../shell/useChildsDocument';
import { FORMS, readChoices, SPEEDS, type Choices } from './choices';
import './arcade.css';

const LABELS = { spelling: 'Spelling', classic: 'Classic', slow: 'Slow', medium: 'Steady', fast: 'Fast' };

type ArcadeScreenProps = GameScreenProps & {
  Game: ComponentType<Omit<SnakeGameProps & FrogGameProps, 'messages'>>;
};

/** The board takes focus when play starts. On a phone, the bars above would leave the arrows off the screen. */
function bringIntoView({ target }: FocusEvent): void {
  if (target.matches('[data-part=board]'))
    target.closest('[data-game]')?.scrollIntoView({ block: 'nearest' });
}

/** An arcade game, with the choice of its form, its speed and step mode. */
export function ArcadeScreen({ Game, list, learners }: ArcadeScreenProps): ReactElement {
  const [choices, setChoices] = useChildsDocument<Choices>('arcade', learners, (stored) =>
    readChoices(stored, matchMedia('(prefers-reduced-motion: reduce)').matches),
  );
  const { form, speed, stepMode } = choices;

  function pill(label: string, isChosen: boolean, change: Partial<Choices>): ReactElement {
    const choose = (): void => setChoices({ ...choices, ...change });
    return (
      <button key={label} type="button" className="pill" aria-pressed={isChosen} onClick={choose}>
        {label}
      </button>
    );
  }

  return (
    <div onFocus={bringIntoView}>
      <Game
        words={form === 'spelling' ? list : undefined}
        speed={speed}
        stepMode={stepMode}
        speak
        autoFocus
        onRoundEnd={learners.record}
      />
      <div className="arcade-choices">
        <div className="pills" role="group" aria-label="Game">
          {FORMS.map((each) => pill(LABELS[each], each === form, { form: each }))}
        </div>
        <div className="pills" role="group" aria-label="Speed">
          {SPEEDS.map((each) =>
            pill(LABELS[each], !stepMode && each === speed, { speed: each, stepMode: false }),
          )}
          {pill('Step by step', stepMode, { stepMode: !stepMode })}
        </div>
      </div>
    </div>
  );
}

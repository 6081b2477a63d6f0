import type { ReactElement } from 'react';
import { focusGame } from '../shell/focus-game';
import type { GameScreenProps } from '../shell/screen';
import { childKey, useChildsDocument } from '../shell/useChildsDocument';
import { hasLevels, type WordChoice } from '../words/useWordChoice';
import { FORMS, readChoices, SPEEDS, type Choices } from './choices';
import { KeptGame, type ArcadeComponent } from './KeptGame';
import './arcade.css';

const LABELS = { spelling: 'Spelling', classic: 'Classic', slow: 'Slow', medium: 'Steady', fast: 'Fast' };

export type ArcadeScreenProps = GameScreenProps & { choice: WordChoice };

type Props = ArcadeScreenProps & { game: string; Game: ArcadeComponent };

/** An arcade game, with the choice of its form, its speed and step mode. */
export function ArcadeScreen({ game, Game, list, choice, learners }: Props): ReactElement {
  const [choices, setChoices] = useChildsDocument<Choices>('arcade', learners, (stored) =>
    readChoices(stored, matchMedia('(prefers-reduced-motion: reduce)').matches),
  );
  const { form, speed, stepMode } = choices;
  const listName = `${choice.pack}:${hasLevels(choice.pack) ? choice.level : 'all'}`;
  const name = `${game}:${form === 'spelling' ? listName : form}`;

  function pill(label: string, isChosen: boolean, change: Partial<Choices>): ReactElement {
    function choose(): void {
      if (!isChosen) setChoices({ ...choices, ...change });
      focusGame();
    }
    return (
      <button key={label} type="button" className="pill" aria-pressed={isChosen} onClick={choose}>
        {label}
      </button>
    );
  }

  return (
    <div>
      <KeptGame
        key={`${childKey(learners)} ${name}`}
        {...{ Game, name }}
        learnerId={learners.learner?.id}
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
          {pill('Step by step', stepMode, { stepMode: true })}
        </div>
      </div>
    </div>
  );
}

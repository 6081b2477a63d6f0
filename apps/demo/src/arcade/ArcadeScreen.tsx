import type { ReactElement } from 'react';
import { focusGame } from '../shell/focus-game';
import type { IconName } from '../shell/Icon';
import { Note } from '../shell/Note';
import { Pill } from '../shell/Pill';
import type { GameScreenProps } from '../shell/screen';
import { childKey, useChildsDocument } from '../shell/useChildsDocument';
import { useSiteText } from '../text/useSiteText';
import { listName } from '../words/word-choice';
import { FORMS, readChoices, SPEEDS, type Choices } from './choices';
import { KeptGame, type ArcadeComponent } from './KeptGame';
import './arcade.css';

export type ArcadeScreenProps = GameScreenProps & { lessMotion: boolean };

type Props = ArcadeScreenProps & { game: string; Game: ArcadeComponent };

/** An arcade game, with the choice of its form, its speed and step mode. */
export function ArcadeScreen({ game, Game, list, choice, learners, lessMotion }: Props): ReactElement {
  const text = useSiteText();
  const [choices, setChoices, isKept] = useChildsDocument<Choices>('arcade', learners, (stored) =>
    readChoices(stored, matchMedia('(prefers-reduced-motion: reduce)').matches),
  );
  const { form, speed, stepMode } = choices;
  const name = `${game}:${form === 'spelling' ? listName(choice) : form}`;

  function pill(icon: IconName, label: string, isChosen: boolean, change: Partial<Choices>): ReactElement {
    function choose(): void {
      if (!isChosen) setChoices({ ...choices, ...change });
      focusGame();
    }
    return <Pill key={icon} {...{ icon, label, isChosen }} onChoose={choose} />;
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
        <div className="pills" role="group" aria-label={text.form}>
          {FORMS.map((each) => pill(each, text.forms[each], each === form, { form: each }))}
        </div>
        {/* With less motion the game is always in step mode, so these would do nothing. */}
        {!lessMotion && (
          <div className="pills" role="group" aria-label={text.speed}>
            {SPEEDS.map((each) =>
              pill(`${each}-speed`, text.speeds[each], !stepMode && each === speed, {
                speed: each,
                stepMode: false,
              }),
            )}
            {pill('steps', text.stepByStep, stepMode, { stepMode: true })}
          </div>
        )}
      </div>
      {!isKept && <Note says="choicesNotKept" />}
    </div>
  );
}

import type { ReactElement } from 'react';
import type { PlantKind, Visitor } from '@learn-em/core/internal';
import { Button } from '../../frame/Button';
import { HEART } from '../../frame/icons';
import { Text } from '../../frame/Text';
import type { GardenMessages } from '../messages';
import { Sparkles } from '../Sparkles';
import { Drawing } from './Drawing';
import { plantName, visitorName } from './names';

/** A garden from an earlier release may open with a crowd, who are all in the picture below. */
export const NEWCOMERS_SHOWN = 3;

const SPARKLES = ['20 30', '60 75', '95 18', '305 22', '345 70', '380 28'];

type WelcomeProps = { newcomers: readonly Visitor[]; messages: GardenMessages; onDone: () => void };

/** Celebrates the visitors who have just come. */
export function Welcome({ newcomers, messages, onDone }: WelcomeProps): ReactElement {
  return (
    <div className="le-card le-gift" data-part="welcome">
      <svg className="le-gift-sparkles" viewBox="0 0 400 100" aria-hidden="true">
        <Sparkles places={SPARKLES} />
      </svg>
      <p>
        <Text>{messages.gardenNewcomers(newcomers.length)}</Text>
      </p>
      <div className="le-row">
        {newcomers.slice(-NEWCOMERS_SHOWN).map((visitor) => (
          <figure key={visitor}>
            <Drawing of={visitor} className="le-art-greeting" />
            <Text>{visitorName(visitor, messages)}</Text>
          </figure>
        ))}
      </div>
      <Button part="hello" icon={HEART} isPrimary onClick={onDone}>
        {messages.gardenHello}
      </Button>
    </div>
  );
}

type PlantChoiceProps = {
  offered: readonly PlantKind[];
  messages: GardenMessages;
  onChoose: (kind: PlantKind) => void;
};

export function PlantChoice({ offered, messages, onChoose }: PlantChoiceProps): ReactElement {
  return (
    <div className="le-card le-gift" role="group" aria-label={messages.gardenChoose} data-part="plant-choice">
      <p>
        <Text>{messages.gardenChoose}</Text>
      </p>
      <div className="le-row">
        {offered.map((kind) => (
          <button
            key={kind}
            type="button"
            className="le-button"
            data-kind={kind}
            onClick={() => onChoose(kind)}
          >
            <Drawing of={kind} />
            <Text>{plantName(kind, messages)}</Text>
          </button>
        ))}
      </div>
    </div>
  );
}

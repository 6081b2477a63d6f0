import type { ReactElement } from 'react';
import type { WordStanding } from '@learn-em/core';
import type { PlantKind } from '@learn-em/core/internal';
import { Plant } from '../../games/practice/Plant';
import type { GardenMessages } from '../messages';
import { Drawing } from './Drawing';
import { plantName } from './names';
import { FILLING_ORDER, placeOfSpot, sizeOfPlant, standing } from './places';

type SpotsProps = {
  spots: readonly (PlantKind | undefined)[];
  /** The first few grow on the spots that are free. */
  words: readonly WordStanding[];
  /** The plant that she is moving. While there is one, every spot is a button. */
  held: PlantKind | undefined;
  messages: GardenMessages;
  onPress: (spot: number) => void;
};

/** A seed or a sprout fills little of its drawing's width. */
const sizeOfWord = (growth = 0): number => (growth < 2 ? 0.62 : 0.48);

/** The places in the picture where her plants stand. */
export function Spots({ spots, words, held, messages, onPress }: SpotsProps): ReactElement {
  const free = FILLING_ORDER.filter((spot) => !spots[spot]);
  return (
    <>
      {spots.map((kind, spot) => {
        const word = words[free.indexOf(spot)];
        const style = standing(placeOfSpot(spot), kind ? sizeOfPlant(kind) : sizeOfWord(word?.growth));
        if (!kind && !held) {
          return (
            word && (
              <span key={spot} className="le-stands" style={style}>
                <Plant word={word.word} growth={word.growth} />
              </span>
            )
          );
        }
        return (
          <button
            key={spot}
            type="button"
            className="le-stands"
            style={style}
            data-part="spot"
            data-kind={kind}
            aria-label={kind ? plantName(kind, messages) : messages.gardenSpot(spot + 1)}
            aria-pressed={kind && kind === held}
            onClick={() => onPress(spot)}
          >
            {kind && <Drawing key={kind} of={kind} className={kind === held && 'le-art-greeting'} />}
          </button>
        );
      })}
    </>
  );
}

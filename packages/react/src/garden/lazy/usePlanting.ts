import { useState } from 'react';
import { placePlant, spotsOf, type PlantKind } from '@learn-em/core/internal';
import { useChime } from '../../speech/useChime';
import { FILLING_ORDER } from './places';
import type { KeptGarden } from './useGardenRecord';

export type Planting = {
  spots: (PlantKind | undefined)[];
  /** The plant that she is moving, and the one that she put down last. */
  held: PlantKind | undefined;
  putDown: PlantKind | undefined;
  /** Plants a new kind at once, so that it cannot be lost, and leaves it in her hand. */
  choose: (kind: PlantKind) => void;
  /** Picks up the plant on a spot, or puts the held one there. */
  press: (spot: number) => void;
  letGo: () => void;
};

export function usePlanting({ record, change }: KeptGarden): Planting {
  const [hand, setHand] = useState<{ held?: PlantKind; putDown?: PlantKind }>({});
  const chime = useChime();
  const spots = spotsOf(record);
  const held = hand.held && spots.includes(hand.held) ? hand.held : undefined;
  const letGo = (): void => setHand({ putDown: held });
  return {
    spots,
    held,
    putDown: hand.putDown,
    letGo,
    choose(kind) {
      const free = FILLING_ORDER.find((spot) => !spots[spot]) ?? 0;
      change((now) => placePlant(now, kind, free));
      setHand({ held: kind });
      chime('right');
    },
    press(spot) {
      if (!held) return setHand({ held: spots[spot] });
      change((now) => placePlant(now, held, spot));
      letGo();
    },
  };
}

import { useRef, useState, type ReactElement } from 'react';
import { rewardsOf, tendingOf } from '@learn-em/core/internal';
import { Plant } from '../../games/practice/Plant';
import { today } from '../../learners/today';
import type { PageStore } from '../page-store';
import type { GardenButtonProps, WhoseGarden } from '../props';
import { Sun } from './Sun';
import { useGardenRecord } from './useGardenRecord';
import { useShownProgress } from './useShownProgress';
import { WateringCan } from './WateringCan';

type GardenNewsProps = WhoseGarden &
  Pick<GardenButtonProps, 'quiet'> & { label: string; pageStore: PageStore };

const STAR = 'M12 2l3 6.5l7 1l-5 5l1.2 7L12 18l-6.2 3.5L7 14.5l-5-5l7-1z';

const GAINS = {
  sun: <Sun />,
  growth: <Plant word="" growth={2} />,
  seed: <Plant word="" growth={0} />,
  water: <WateringCan />,
};

/** What lies over the garden's button: the latest thing that was added, and a star while something waits. */
export function GardenNews({ quiet, label, ...whose }: GardenNewsProps): ReactElement | null {
  const [added, setAdded] = useState<{ gain: keyof typeof GAINS; id: number }>();
  const { progress } = useShownProgress({ ...whose, quiet });
  const before = useRef<{ words: number; wateredAt: number } | undefined>(undefined);
  const { record, status } = useGardenRecord({ ...whose, progress }, (stored) => {
    const now = {
      words: whose.progress.words.length,
      wateredAt: tendingOf(whose.progress, today()).wateredAt,
    };
    // A guest's record outlasts her words, so it may know a seed that her beds have only now.
    const isSown = now.words === (before.current?.words ?? 0) + 1;
    const isWatered = now.wateredAt > (before.current?.wateredAt ?? Infinity);
    const gain = stored ?? (isSown ? 'seed' : isWatered ? 'water' : undefined);
    before.current = now;
    if (gain) setAdded((last) => (quiet ? undefined : { gain, id: (last?.id ?? 0) + 1 }));
  });
  if (quiet || status === 'loading') return null;

  const { newcomers, choices } = rewardsOf(record);
  return (
    <>
      {added && (
        <span key={added.id} className="le-garden-gain" data-part="garden-gain" data-gain={added.gain}>
          {GAINS[added.gain]}
        </span>
      )}
      {newcomers.length + choices > 0 && (
        <span className="le-garden-star" data-part="garden-news">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={STAR} fill="#ffc928" stroke="#8a4b00" strokeWidth={1.6} strokeLinejoin="round" />
          </svg>
          <span className="le-unseen"> {label}</span>
        </span>
      )}
    </>
  );
}

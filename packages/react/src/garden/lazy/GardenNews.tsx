import { useRef, useState, type ReactElement } from 'react';
import { rewardsOf } from '@learn-em/core/internal';
import { Plant } from '../../games/practice/Plant';
import type { GardenButtonProps, Watching, WhoseGarden } from '../props';
import { Sun } from './Sun';
import { useGardenRecord } from './useGardenRecord';

type GardenNewsProps = WhoseGarden & Pick<GardenButtonProps, 'quiet'> & { label: string; watching: Watching };

const STAR = 'M12 2l3 6.5l7 1l-5 5l1.2 7L12 18l-6.2 3.5L7 14.5l-5-5l7-1z';

/** What lies over the garden's button: the latest thing that was added, and a star while something waits. */
export function GardenNews({ quiet, label, ...whose }: GardenNewsProps): ReactElement | null {
  const [added, setAdded] = useState<{ gain: string; id: number }>();
  const words = useRef(0);
  const { record, status } = useGardenRecord(whose, (stored) => {
    // A guest's record outlasts her words, so it may know a seed that her beds have only now.
    const gain = stored ?? (whose.progress.words.length === words.current + 1 ? 'seed' : undefined);
    words.current = whose.progress.words.length;
    if (gain) setAdded((last) => (quiet ? undefined : { gain, id: (last?.id ?? 0) + 1 }));
  });
  if (quiet || status === 'loading') return null;

  const { newcomers, choices } = rewardsOf(record);
  return (
    <>
      {added && (
        <span key={added.id} className="le-garden-gain" data-part="garden-gain" data-gain={added.gain}>
          {added.gain === 'sun' ? <Sun /> : <Plant word="" growth={added.gain === 'seed' ? 0 : 2} />}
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

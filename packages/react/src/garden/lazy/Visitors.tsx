import { useState, type CSSProperties, type ReactElement } from 'react';
import type { Rewards, Visitor } from '@learn-em/core/internal';
import { classes } from '../../frame/props';
import type { GardenMessages } from '../messages';
import { Drawing } from './Drawing';
import { visitorName } from './names';
import { standing, VISITOR_PLACES } from './places';

type VisitorsProps = {
  rewards: Rewards;
  /** Those who have only just come. */
  newcomers: readonly Visitor[];
  /** They take no taps while she moves a plant. */
  areWaiting: boolean;
  messages: GardenMessages;
  say: (name: string) => void;
};

/** Her visitors, each of whom answers a tap, and the shadow of the next where it will stand. */
export function Visitors({ rewards, newcomers, areWaiting, messages, say }: VisitorsProps): ReactElement {
  const [tapped, setTapped] = useState<{ visitor?: Visitor; count: number }>({ count: 0 });
  const next = rewards.next?.reward;
  // The first are the smallest, and would be lost in an empty garden.
  const scale = Math.max(1, 1.45 - rewards.visitors.length * 0.03);
  const placed = (visitor: Visitor): CSSProperties => {
    const [place, size] = VISITOR_PLACES[visitor];
    return standing(place, size * scale);
  };
  return (
    <>
      {next?.kind === 'visitor' && (
        <span className="le-stands le-to-come" style={placed(next.visitor)}>
          <Drawing of={next.visitor} className="le-art-silhouette" />
        </span>
      )}
      {rewards.visitors.map((visitor) => {
        const name = visitorName(visitor, messages);
        const taps = tapped.visitor === visitor ? tapped.count : 0;
        const greeting = taps > 0 && 'le-art-greeting';
        return (
          <button
            key={visitor}
            type="button"
            className={classes('le-stands', newcomers.includes(visitor) && 'le-newcomer')}
            style={placed(visitor)}
            data-part="visitor"
            data-visitor={visitor}
            aria-label={name}
            disabled={areWaiting}
            onClick={() => {
              setTapped({ visitor, count: tapped.count + 1 });
              say(name);
            }}
            onBlur={() => setTapped((now) => (now.visitor === visitor ? { count: now.count } : now))}
          >
            <Drawing key={taps} of={visitor} className={greeting} />
            {rewards.friends.includes(visitor) && <Drawing of={visitor} className="le-friend" />}
            {taps > 0 && <span className="le-card le-name">{name}</span>}
          </button>
        );
      })}
    </>
  );
}

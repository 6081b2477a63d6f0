import type { ReactElement } from 'react';
import { Text } from '../../frame/Text';
import { formatDay } from '../../messages/dates';
import type { HomeMessages } from '../messages';
import { Footprint } from './StepPicture';

const DAYS_SHOWN = 7;

/** A footprint for each day on which she has played. Suns are the garden’s, for spelling. */
export function Days({ days, messages }: { days: readonly string[]; messages: HomeMessages }): ReactElement {
  return (
    <div className="le-card le-row le-home-days" data-part="days">
      <ul className="le-row" aria-hidden={days.length === 0 || undefined}>
        {days.length === 0 && (
          <li className="le-no-day">
            <Footprint />
          </li>
        )}
        {days.slice(-DAYS_SHOWN).map((one) => (
          <li key={one} data-part="day">
            <Footprint />
            <time dateTime={one}>{formatDay(one, messages.language, { weekday: 'short' })}</time>
          </li>
        ))}
      </ul>
      <Text>{messages.lessonDays(days.length)}</Text>
    </div>
  );
}

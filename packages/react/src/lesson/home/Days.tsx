import type { ReactElement } from 'react';
import { Text } from '../../frame/Text';
import { formatDay } from '../../messages/dates';
import type { HomeMessages } from '../messages';
import { Sun } from './StepPicture';

const SUNS_SHOWN = 7;

/** A sun for each day on which she has played. */
export function Days({ days, messages }: { days: readonly string[]; messages: HomeMessages }): ReactElement {
  return (
    <div className="le-card le-row le-home-days" data-part="days">
      <ul className="le-row" aria-hidden={days.length === 0 || undefined}>
        {days.length === 0 && (
          <li className="le-no-sun">
            <Sun />
          </li>
        )}
        {days.slice(-SUNS_SHOWN).map((one) => (
          <li key={one} data-part="day">
            <Sun />
            <time dateTime={one}>{formatDay(one, messages.language, { weekday: 'short' })}</time>
          </li>
        ))}
      </ul>
      <Text>{messages.lessonDays(days.length)}</Text>
    </div>
  );
}

import { formatDay } from '../../messages/dates';
import { DAY_MS } from '../../store/keys';

/** "Friday", unless that could be taken for an earlier one. */
export function comingDay(day: string, today: string, language: string): string {
  const isThisWeek = Date.parse(day) - Date.parse(today) < 7 * DAY_MS;
  return formatDay(day, language, isThisWeek ? { weekday: 'long' } : { day: 'numeric', month: 'long' });
}

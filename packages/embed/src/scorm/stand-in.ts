import type { Field, ScormVersion } from './lms';

const STAND_INS: [name: RegExp, change: (value: string) => string][] = [
  [/\.score\./, (value) => Math.abs(Number(value) - 0.01).toFixed(2)],
  [/_status$/, () => 'incomplete'],
  [/\.exit$/, (value) => (value === 'suspend' ? '' : 'suspend')],
  [/suspend_data$/, (value) => `${value} `],
  [/\.(id|pattern|student_response)$/, (value) => `${value}-`],
  [/\.type$/, () => 'performance'],
  [/\.result$/, () => 'unanticipated'],
  [/\.(time|latency)$/, (value) => value.slice(0, -1) + (value.endsWith('0') ? '1' : '0')],
];

/**
 * Valid values that differ from these, by as little as they can. Moodle's 1.2 runtime sends a value only when it has
 * changed since the last commit, even a failed one, so a lost value is sent again by committing another first.
 */
export function standInsFor(fields: readonly Field[], version: ScormVersion): Field[] {
  return fields.flatMap(([name, value]): Field[] => {
    // 2004 forbids changing an interaction's id, and Moodle sends its interactions with every commit.
    if (version === '2004' && name.startsWith('cmi.interactions.')) return [];
    const change = STAND_INS.find(([pattern]) => pattern.test(name))?.[1];
    return change ? [[name, change(value)]] : [];
  });
}

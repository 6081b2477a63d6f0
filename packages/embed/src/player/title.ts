import type { Activity } from '@learn-em/core';

/** What to call an activity in a tab, a frame or a gradebook. */
export function titleOf({ list, options }: Activity): string {
  return list.title?.trim() || (options?.interfaceLanguage === 'es' ? 'Ortografía' : 'Spelling');
}

import type { GameName } from '@learn-em/core';
import type { GameView } from '@learn-em/react/internal';
import { LENT_PREACT } from './lent-preact';
import { fetchValue } from './script-value';

/** What lesson-games.js hands over: every game, and the page's whole stylesheet. */
export type LessonGames = { views: Record<GameName, GameView>; css: string };

export function fetchLessonGames(besideUrl: string): Promise<LessonGames> {
  return fetchValue('lesson-games.js', besideUrl, LENT_PREACT);
}

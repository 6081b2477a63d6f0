import type { ActivityGame } from '@learn-em/react/internal';
import { openPage } from './open-page';

/** Opens play.html with the one game that its link names. */
export function openLink(Game: ActivityGame, css: string): void {
  void openPage({ code: location.hash, css, gameFor: () => Game });
}

import type { PupilSettings } from '@learn-em/core';

/** Whether a game says its words. `option` is the game's own, and `isUsual` whether it says them with no option. */
export function dictates({ speak }: PupilSettings, option: boolean, isUsual = true): boolean {
  return speak === 'by-game' ? option || isUsual : (speak ?? option);
}

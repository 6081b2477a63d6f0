import type { FlowerEvent, FlowerMove, PupilSettings } from '@learn-em/core';
import { useSettings } from '../../provider/useSettings';
import { useChime, type Chime } from '../../speech/useChime';
import { usePreview, type Preview } from './preview';
import type { Rounds } from './useRounds';

const CHIMES: Partial<Record<FlowerEvent['kind'], Chime>> = {
  correct: 'right',
  wrong: 'wrong',
  won: 'win',
  lost: 'wrong',
};

type Play = { play: (move: FlowerMove) => void; preview: Preview };

/** Plays a child's move, with its chime. Her key and her word show it first, unless something needs it at once. */
export function usePlay(rounds: Rounds, host: { settings?: PupilSettings; moves?: unknown }): Play {
  const chime = useChime(host.settings);
  const preview = usePreview(rounds.series.start);
  // Safari lets a page begin to speak only during a tap or a key press.
  const startsVoice = useSettings(host.settings).readAloud === 'always' && rounds.series.tries === 0;

  function play(move: FlowerMove): void {
    preview.finish?.();
    // A script that fires an event reads the result straight away, and a host that holds the moves may refuse one.
    const canWait = window.event?.isTrusted && !host.moves && !startsVoice;
    const step = canWait ? rounds.foresee(move) : undefined;
    if (step) {
      preview.show(step.state, () => {
        rounds.play(move);
        rounds.save();
      });
    }
    const last = (step?.events ?? rounds.play(move)).slice(-1)[0];
    const sound = last && CHIMES[last.kind];
    if (sound) chime(sound);
  }

  return { play, preview };
}

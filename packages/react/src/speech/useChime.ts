import { useCallback, useEffect } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { useSettings } from '../provider/useSettings';

export type Chime = 'right' | 'wrong' | 'win';

/** Each chime's notes, in hertz. A wrong answer gets one low note, with no fall that could sound like a groan. */
const NOTES: Record<Chime, readonly number[]> = {
  right: [659, 880],
  wrong: [262],
  win: [523, 659, 784, 1047],
};

const [GAP_S, RISE_S, LENGTH_S] = [0.09, 0.015, 0.4];
const LOUDNESS = 0.12;

let audio: AudioContext | undefined;

function play(chime: Chime): void {
  const context = (audio ??= new AudioContext());
  // A browser may have paused it until a tap.
  context.resume().catch(() => {});
  NOTES[chime].forEach((frequency, at) => {
    const start = context.currentTime + at * GAP_S;
    const [note, volume] = [context.createOscillator(), context.createGain()];
    note.frequency.value = frequency;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + RISE_S);
    volume.gain.exponentialRampToValueAtTime(0.001, start + LENGTH_S);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + LENGTH_S);
  });
}

/** Opens the audio device ahead of the first chime. It stalls the page, which a moving game could not hide. */
export function useOpenAudio(ownSettings?: PupilSettings): void {
  const { sounds } = useSettings(ownSettings);
  useEffect(() => {
    try {
      if (sounds) audio ??= new AudioContext();
    } catch {
      // A device with no audio plays in silence.
    }
  }, [sounds]);
}

/** Plays a soft sound, if the child has sounds on. Above a game's frame, pass the game's `settings`. */
export function useChime(ownSettings?: PupilSettings): (chime: Chime) => void {
  const { sounds } = useSettings(ownSettings);
  return useCallback(
    (chime) => {
      if (!sounds) return;
      // Opening the audio device is slow the first time, so the move is drawn first.
      setTimeout(() => {
        try {
          play(chime);
        } catch {
          // A device with no audio plays in silence.
        }
      });
    },
    [sounds],
  );
}

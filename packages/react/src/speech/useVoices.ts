import { useMemo, useState } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { useBrowserLayoutEffect } from '../frame/browser';
import { voiceFor } from './voice';

export type Voices = {
  /** The best voice for a language. There is none until the device lists it, or once it has failed. */
  find: (language: string) => SpeechSynthesisVoice | undefined;
  onFailure: (voice: SpeechSynthesisVoice) => void;
};

const RATES = { slow: 0.7, usual: 0.9, fast: 1.1 };

export function rateOf({ speechSpeed = 'usual' }: PupilSettings): number {
  return RATES[speechSpeed] ?? RATES.usual;
}

/** The device's voices, as they arrive. */
export function useVoices(enabled: boolean): Voices {
  const [voices, setVoices] = useState<readonly SpeechSynthesisVoice[]>();
  const [failed, setFailed] = useState<readonly SpeechSynthesisVoice[]>([]);

  useBrowserLayoutEffect(() => {
    const synthesis = enabled && (window.speechSynthesis as SpeechSynthesis | undefined);
    if (!synthesis) return;
    const update = (): void => setVoices(synthesis.getVoices());
    update();
    // Safari 15 has no events here, but its voices are ready at once.
    synthesis.addEventListener?.('voiceschanged', update);
    return () => synthesis.removeEventListener?.('voiceschanged', update);
  }, [enabled]);

  return useMemo(() => {
    // A device may have hundreds of voices, and a game asks on every key press.
    const found = new Map<string, SpeechSynthesisVoice | undefined>();
    return {
      find(language) {
        if (!enabled || !voices) return undefined;
        if (!found.has(language)) found.set(language, voiceFor(voices, language, navigator.languages));
        const voice = found.get(language);
        return failed.some(({ name, lang }) => name === voice?.name && lang === voice.lang)
          ? undefined
          : voice;
      },
      onFailure: (voice) => setFailed((earlier) => [...earlier, voice]),
    };
  }, [enabled, voices, failed]);
}

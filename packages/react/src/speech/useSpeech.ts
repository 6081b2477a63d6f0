import { useCallback, useEffect, useRef, useState } from 'react';
import type { WordEntry } from '@learn-em/core';
import { useBrowserLayoutEffect } from '../frame/browser';
import { voiceFor } from './voice';

export type Speech = {
  /** False until a suitable voice is found, and again if it fails. Offer another kind of clue while it is. */
  canSpeak: boolean;
  /** Says the word, its sentence and the word again, in place of whatever was being said. Never wait on it. */
  say: (slowly?: boolean) => void;
};

/** Errors that say nothing against the voice: we stopped it, or the browser wants a tap first. */
const HARMLESS = /^(interrupted|canceled|not-allowed)$/;

/** A server may have no `navigator`. */
const preferredLanguages = (): readonly string[] => globalThis.navigator?.languages ?? [];

/** Speaks `entry`, and falls silent when the word changes or the component goes. */
export function useSpeech(entry: WordEntry | undefined, language: string, enabled: boolean): Speech {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>([]);
  const [failed, setFailed] = useState<string>();
  const hasSpoken = useRef(false);
  const voice = enabled && failed !== language ? voiceFor(voices, language, preferredLanguages()) : undefined;
  const { word, sentence } = entry ?? {};

  useBrowserLayoutEffect(() => {
    const synthesis = enabled && (window.speechSynthesis as SpeechSynthesis | undefined);
    if (!synthesis) return;
    const update = (): void => setVoices(synthesis.getVoices());
    update();
    // Safari 15 has no events here, but its voices are ready at once.
    synthesis.addEventListener?.('voiceschanged', update);
    return () => synthesis.removeEventListener?.('voiceschanged', update);
  }, [enabled]);

  useEffect(
    () => () => {
      // The queue is shared with the host page, so it is cleared only if we have used it.
      if (hasSpoken.current) window.speechSynthesis?.cancel();
      hasSpoken.current = false;
    },
    [word, enabled],
  );

  const say = useCallback(
    (slowly?: boolean): void => {
      if (!voice || !word) return;
      speechSynthesis.cancel();
      hasSpoken.current = true;
      for (const text of sentence ? [word, sentence, word] : [word]) {
        const utterance = new SpeechSynthesisUtterance(text);
        utterance.voice = voice;
        utterance.lang = voice.lang;
        utterance.rate = slowly ? 0.6 : 0.9;
        utterance.onerror = ({ error }): void => {
          if (!HARMLESS.test(error)) setFailed(language);
        };
        speechSynthesis.speak(utterance);
      }
    },
    [voice, word, sentence, language],
  );

  return { canSpeak: !!voice, say };
}

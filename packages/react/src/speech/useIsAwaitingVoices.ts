import { useState } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { useBrowserLayoutEffect } from '../frame/browser';
import { useSettings } from '../provider/useSettings';
import { dictates } from './dictates';

/** Chromium lists its voices a moment after it is first asked, and a device with none may never answer. */
const PATIENCE_MS = 1000;

/** The speech engines that gave no voices in time, so that only a page's first word waits. */
const silent = /* @__PURE__ */ new WeakSet<SpeechSynthesis>();

/** True until it is known which voices the device has. It takes `speaks` and `ownSettings` as `useSpeech` does. */
export function useIsAwaitingVoices(speaks: boolean, ownSettings?: PupilSettings): boolean {
  const enabled = dictates(useSettings(ownSettings), speaks);
  const [isAwaiting, setIsAwaiting] = useState(true);
  useBrowserLayoutEffect(() => {
    const synthesis = enabled && (window.speechSynthesis as SpeechSynthesis | undefined);
    if (!synthesis || silent.has(synthesis) || synthesis.getVoices().length > 0) return setIsAwaiting(false);
    const onVoices = (): void => {
      if (synthesis.getVoices().length > 0) setIsAwaiting(false);
    };
    const timer = setTimeout(() => {
      silent.add(synthesis);
      setIsAwaiting(false);
    }, PATIENCE_MS);
    synthesis.addEventListener?.('voiceschanged', onVoices);
    return () => {
      clearTimeout(timer);
      synthesis.removeEventListener?.('voiceschanged', onVoices);
    };
  }, [enabled]);
  return enabled && isAwaiting;
}

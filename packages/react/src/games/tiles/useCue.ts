import { useEffect, type RefObject } from 'react';
import type { PupilSettings, WordEntry } from '@learn-em/core';
import type { TilesState } from '@learn-em/core/internal';
import { holdsFocus } from '../../frame/focus';
import { useIsAwaitingVoices } from '../../speech/useIsAwaitingVoices';
import { useSpeech, type Speech } from '../../speech/useSpeech';
import { hasClue } from '../../word/Clue';

/** How the child learns which word to build. */
export type Cue = {
  speech: Speech;
  /** The round's step, except that it goes back to `looking` if the voice fails before the word was ever seen. */
  step: TilesState['step'];
  isShown: boolean;
  /** The device has not yet named its voices, so the word is neither shown nor heard, and cannot be built. */
  isComing: boolean;
};

type CueOptions = { entry: WordEntry; language: string; speak: boolean; settings: PupilSettings };

/** Hearing alone cannot tell their from there, so a word is shown unless it has both a voice and a clue. */
export function useCue(
  root: RefObject<HTMLElement | null>,
  state: TilesState,
  { entry, language, speak, settings }: CueOptions,
): Cue {
  const speech = useSpeech(entry, language, speak, settings);
  const { dictate, canSpeak } = speech;
  useEffect(() => {
    if (holdsFocus(root.current)) dictate();
  }, [root, dictate]);

  const mayBeHeard = useIsAwaitingVoices(speak, settings) || canSpeak;
  const needsShowing = !state.isSeen && !(mayBeHeard && hasClue(entry));
  const step = needsShowing && state.step === 'building' ? 'looking' : state.step;
  const isShown = step === 'looking' && (needsShowing || state.isSeen);
  return { speech, step, isShown, isComing: step === 'looking' && !isShown && !canSpeak };
}

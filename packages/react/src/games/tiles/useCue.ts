import { useEffect, type RefObject } from 'react';
import type { WordEntry } from '@learn-em/core';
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
};

/** Hearing alone cannot tell their from there, so a word is shown unless it has both a voice and a clue. */
export function useCue(
  root: RefObject<HTMLElement | null>,
  state: TilesState,
  entry: WordEntry | undefined,
  language: string,
  speak: boolean,
): Cue {
  const speech = useSpeech(entry, language, speak && !!entry);
  const { say } = speech;
  useEffect(() => {
    if (holdsFocus(root.current)) say();
  }, [root, say]);

  const mayBeHeard = useIsAwaitingVoices(speak) || speech.canSpeak;
  const needsShowing = !state.isSeen && !(mayBeHeard && entry && hasClue(entry));
  const step = needsShowing && state.step === 'building' ? 'looking' : state.step;
  return { speech, step, isShown: step === 'looking' && (needsShowing || state.isSeen) };
}

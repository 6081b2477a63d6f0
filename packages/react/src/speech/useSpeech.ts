import { useCallback, useEffect, useRef } from 'react';
import type { PupilSettings, WordEntry } from '@learn-em/core';
import { useBrowserLayoutEffect } from '../frame/browser';
import { useSettings } from '../provider/useSettings';
import { dictates } from './dictates';
import { hush, speak } from './speaker';
import { rateOf, useVoices } from './useVoices';

export type Speech = {
  /** False until a suitable voice is found, and again if it fails. Offer another kind of clue while it is. */
  canSpeak: boolean;
  /** Says the word, its sentence and the word again, in place of whatever was being said. Never wait on it. */
  say: (slowly?: boolean) => void;
  /** Says it unasked, unless the screen is read out as it comes, which must then say the word itself. */
  dictate: () => void;
};

const SLOWER_BY = 0.3;

/**
 * Speaks `entry`, and falls silent when the word changes or the component goes. `speaks` is the game's own option,
 * over which a child's setting wins. Above a game's frame, pass the game's `settings`. `isUsual` is false for a game
 * that says its words only when it is told to.
 */
export function useSpeech(
  entry: WordEntry | undefined,
  language: string,
  speaks: boolean,
  ownSettings?: PupilSettings,
  { isUsual = true } = {},
): Speech {
  const settings = useSettings(ownSettings);
  const enabled = dictates(settings, speaks, isUsual);
  const { find, onFailure } = useVoices(enabled);
  const voice = find(language);
  const rate = rateOf(settings);
  const { word, sentence } = entry ?? {};
  const who = useRef(null);
  // A new speed or list of voices must not make a new `say`, or the game would say its word again.
  const manner = useRef({ rate, onFailure });
  useBrowserLayoutEffect(() => void (manner.current = { rate, onFailure }));

  useEffect(() => () => hush(who), [word, enabled]);

  const say = useCallback(
    (slowly?: boolean): void => {
      if (!voice || !word) return;
      const { rate, onFailure } = manner.current;
      const lines = (sentence ? [word, sentence, word] : [word]).map((text) => ({ text, voice }));
      speak(who, lines, { rate: slowly ? Math.round((rate - SLOWER_BY) * 10) / 10 : rate, onFailure });
    },
    [voice, word, sentence],
  );

  const isReadOut = settings.readAloud === 'always';
  const dictate = useCallback((): void => {
    if (!isReadOut) say();
  }, [say, isReadOut]);

  return { canSpeak: !!voice, say, dictate };
}

import { useEffect, useMemo, useRef, useState } from 'react';
import type { GameInfo, PupilSettings, WordEntry, WordList } from '@learn-em/core';
import { entriesToPlay, placeIn } from '@learn-em/core/internal';
import type { ViewProps } from '../frame/view-props';
import { useChime } from '../speech/useChime';
import { useRun, type RunInPlay } from './useRun';

export type GameTraits = Pick<GameInfo, 'wordsToPlay' | 'isTest'>;

type Pass = RunInPlay & {
  place: ReturnType<typeof placeIn>;
  list: ViewProps<unknown>['list'];
  /** The word in play. There is none at the summary. */
  entry: WordEntry | undefined;
};

/** A run of the words that a game finds in a list, and the pass that it is on. The words are read once, on mount. */
export function usePass(
  game: GameTraits | undefined,
  { language, rule, words: given }: WordList,
  options: Parameters<typeof useRun>[1] & { settings?: PupilSettings },
): Pass {
  const [{ every, entries, words }] = useState(() => {
    const played = entriesToPlay(game, { language, words: given });
    const entries = new Map(played.map((entry) => [entry.word, entry]));
    return { every: given, entries, words: [...entries.keys()] };
  });
  const inPlay = useRun(words, options, game?.isTest);
  const place = placeIn(inPlay.run);
  const list = useMemo(
    () => ({
      language,
      words: place.words.flatMap((word) => entries.get(word) ?? []),
      whole: { language, rule, words: every },
    }),
    [language, rule, every, entries, place.words],
  );
  const entry = entries.get(place.word ?? '');

  // A test ends on its last answer and other games on Finish, so the end is known by the word's going.
  const chime = useChime(options.settings);
  const hadWord = useRef(false);
  useEffect(() => {
    if (hadWord.current && !entry) chime('win');
    hadWord.current = !!entry;
  }, [entry, chime]);

  return { ...inPlay, place, list, entry };
}

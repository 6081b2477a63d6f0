import { useMemo, useRef, useState } from 'react';
import type { RoundResult, Seed, WordEntry } from '@learn-em/core';
import {
  baseLanguage,
  dealTiles,
  readTiles,
  saveTiles,
  stepTiles,
  tilesResult,
  type SavedTilesWord,
  type TilesEvent,
  type TilesMove,
  type TilesState,
} from '@learn-em/core/internal';
import { useBrowserLayoutEffect } from '../../frame/browser';
import { useSounds } from '../../sounds/useSounds';
import type { Chime } from '../../speech/useChime';

export type TilesOptions = {
  entry: WordEntry;
  language: string;
  seed?: Seed;
  /** What `onSave` last gave for this word. The round is played from it alone, so a reload changes nothing. */
  saved: unknown;
  onSave: (saved: SavedTilesWord) => void;
  onRoundEnd?: (result: RoundResult) => void;
};

export type Tiles = {
  state: TilesState;
  /** What the last move did, and how many there have been. */
  event: TilesEvent | undefined;
  moves: number;
  /** The child has asked for the tiles, which wait a moment for the sounds. */
  isDealing: boolean;
  /** Brings out the tiles. It is told whether the word is on show. */
  cover: (isSeen: boolean) => void;
  look: () => void;
  lay: (tile: number) => void;
};

/** Plays one word. Its tiles are dealt once, when they are asked for, so sounds that come later change none. */
export function useTiles(
  { entry, language, seed, saved, onSave, onRoundEnd }: TilesOptions,
  chime: (chime: Chime) => void,
): Tiles {
  const { word } = entry;
  const state = useMemo(() => readTiles(saved, word), [saved, word]);
  const { sounds, isComing } = useSounds(baseLanguage(language) === 'en');
  const [news, setNews] = useState<{ event?: TilesEvent; moves: number }>({ moves: 0 });
  const [asked, setAsked] = useState<{ word: string; isSeen: boolean }>();

  // Moves made before the next render build on one another through this.
  const latest = useRef(state);
  useBrowserLayoutEffect(() => {
    latest.current = state;
  });

  function play(move: TilesMove): void {
    const { state: after, events } = stepTiles(latest.current, move);
    const hasChanged = after !== latest.current;
    if (!hasChanged && events.length === 0) return;
    latest.current = after;
    setNews(({ moves }) => ({ event: events[0], moves: moves + 1 }));
    if (hasChanged) onSave(saveTiles(after));
    const isBuilt = events.some(({ kind }) => kind === 'built');
    const [first] = events;
    // A tile that is nearly right is no mistake, so it has no sound.
    if (first && first.kind !== 'nearly') chime(isBuilt ? 'win' : first.kind === 'wrong' ? 'wrong' : 'right');
    if (isBuilt) onRoundEnd?.(tilesResult(entry, language, after));
  }

  function cover(isSeen: boolean): void {
    const { deal } = latest.current;
    if (!deal && isComing) return setAsked({ word, isSeen });
    setAsked(undefined);
    play({ kind: 'cover', isSeen, deal: deal ?? dealTiles(entry, { language, seed, phonics: sounds }) });
  }

  const isDealing = asked?.word === word;
  useBrowserLayoutEffect(() => {
    if (isDealing && !isComing) cover(asked.isSeen);
  });

  return {
    state,
    event: news.event,
    moves: news.moves,
    isDealing,
    cover,
    look: () => play({ kind: 'look' }),
    lay: (tile) => play({ kind: 'lay', tile }),
  };
}

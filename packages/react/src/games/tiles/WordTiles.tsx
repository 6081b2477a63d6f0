import { forwardRef } from 'react';
import type { RoundResult, Seed, Words } from '@learn-em/core';
import type { SavedTilesRound } from '@learn-em/core/internal';
import { NoList } from '../../board/NoList';
import { useList } from '../../board/useList';
import { useIsHydrated } from '../../frame/browser';
import type { LoadingOption, WhileLoading } from '../../frame/props';
import { useMessages } from '../../messages/useMessages';
import { TILES_DEFAULTS, type TilesMessages } from './messages';
import type { TilesBoardProps } from './TilesBoard';
import { TilesSeries } from './TilesSeries';
import { Waiting } from './Waiting';

export type WordTilesProps = TilesBoardProps &
  LoadingOption & {
    /** The words, in any script. None repeats until the list is used up. */
    words: Words;
    /** The words' language, such as `en-GB`. The default is the list's own, or else what the script suggests. */
    language?: string;
    /** The same seed gives the same words and tiles. */
    seed?: Seed;
    /** The round, if you hold it yourself. Set it from `onRoundChange`. */
    round?: SavedTilesRound;
    /** A round from `onRoundChange` to resume. If it is damaged or from another list, a fresh round starts. */
    defaultRound?: SavedTilesRound;
    /** Called with JSON to store whenever the round changes. */
    onRoundChange?: (round: SavedTilesRound) => void;
    /** Called once for each word, when it is built. */
    onRoundEnd?: (result: RoundResult) => void;
  };

const game = { name: 'tiles', label: ({ tilesGame }: TilesMessages): string => tilesGame, Waiting };

/** Hear or see a word, then build it from tiles of its graphemes or parts. No keyboard is needed. */
export const WordTiles = /* @__PURE__ */ forwardRef<HTMLDivElement, WhileLoading<WordTilesProps, 'words'>>(
  function WordTiles(props, ref) {
    const messages = useMessages<TilesMessages>(TILES_DEFAULTS, props.messages);
    const { list, problem } = useList(props);
    // With no seed, a server and a browser would draw different words.
    const canDraw = useIsHydrated() || props.seed !== undefined;
    if (list && canDraw) return <TilesSeries {...props} list={list} rootRef={ref} />;
    return <NoList {...{ game, problem, messages }} host={props} rootRef={ref} />;
  },
);

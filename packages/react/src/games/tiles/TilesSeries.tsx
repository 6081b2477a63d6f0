import { useEffect, useRef, useState, type ReactElement, type Ref } from 'react';
import type { WordList } from '@learn-em/core';
import { languageFor, nextTilesRound, readTilesRound, type SavedTilesRound } from '@learn-em/core/internal';
import { isEqual } from '../../frame/is-equal';
import { TilesBoard } from './TilesBoard';
import type { WordTilesProps } from './WordTiles';

type TilesSeriesProps = Omit<WordTilesProps, 'words'> & { list: WordList; rootRef: Ref<HTMLDivElement> };

/** A list's rounds, one after another and without end. */
export function TilesSeries({ list, rootRef, ...props }: TilesSeriesProps): ReactElement | null {
  const { seed, defaultRound, onRoundChange } = props;
  const { words, language } = list;
  const setup = [words, language, seed];

  const [held, setGame] = useState(() => ({
    setup,
    round: readTilesRound(defaultRound, words) ?? nextTilesRound(words, [], seed),
  }));
  let game = held;
  if (!isEqual(game.setup, setup)) {
    // A host's `defaultRound` is out of date once play has begun.
    game = { setup, round: nextTilesRound(words, [], seed) };
    setGame(game);
  }
  const round = (props.round && readTilesRound(props.round, words)) || game.round;
  const entry = words.find(({ word }) => word === round.word);

  const reported = useRef<SavedTilesRound | undefined>(undefined);
  function change(next: SavedTilesRound): void {
    reported.current = next;
    setGame((before) => ({ ...before, round: next }));
    onRoundChange?.(next);
  }

  // The word that was drawn is worth keeping, so that a reload does not draw another.
  useEffect(() => {
    if (game.round === reported.current) return;
    reported.current = game.round;
    if (round === game.round) onRoundChange?.(round);
  });

  if (!entry) return null;
  return (
    <TilesBoard
      {...props}
      ref={rootRef}
      entry={entry}
      language={languageFor(entry.word, language)}
      saved={round}
      onSave={(saved) => change({ ...round, ...saved })}
      onNext={() => change(nextTilesRound(words, round.played, seed))}
    />
  );
}

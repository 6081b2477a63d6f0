import type { ReactElement } from 'react';
import type { WordEntry } from '@learn-em/core';
import { tileToPointOut, type TilesEvent, type TilesState } from '@learn-em/core/internal';
import { LiveRegion } from '../../frame/LiveRegion';
import { describeClue } from '../../word/Clue';
import { Quoting } from '../../word/Quoting';
import type { TilesMessages } from './messages';
import { describeWord } from './Slots';
import { tileName } from './tile-names';

export type NewsProps = {
  /** Goes up with each move, so that the same news is heard again. */
  moves: number;
  state: TilesState;
  event: TilesEvent | undefined;
  entry: WordEntry;
  language: string;
  messages: TilesMessages;
  /** The tiles are away, and the word is shown or heard. */
  isLooking: boolean;
  isShown: boolean;
  isDealing: boolean;
  /** It is not yet known whether the word will be shown or heard. */
  isComing: boolean;
};

/** What the caterpillar says. For a voice, `quote` turns a tile into the names of its letters. */
export function said(props: NewsProps, quote = (tile: string): string => tile): string {
  const { state, event, entry, messages, isLooking, isShown, isDealing, isComing } = props;
  if (state.step === 'built') return messages[state.mistakes ? 'tilesBuiltAtLast' : 'tilesBuilt'](entry.word);
  if (isComing) return messages.loading ?? '';
  if (isDealing) return messages.tilesComing;
  if (isLooking) return isShown ? messages.tilesLook : messages.tilesListen;
  const pointedOut = state.deal?.tiles[tileToPointOut(state)];
  if (pointedOut) return messages.tilesHelp(quote(pointedOut));
  if (event?.kind === 'correct') return messages.tilesRight(quote(event.tile));
  if (event?.kind === 'nearly') return messages.tilesNearly(quote(event.tile));
  if (event?.kind === 'wrong') return messages.tilesWrong(quote(event.tile));
  return state.laid.length > 0 ? messages.tilesNext : messages.tilesFirst;
}

/** What the eye gets from the rest of the screen, and so is only announced. */
function announced(props: NewsProps): string {
  const { state, event, entry, messages, isLooking, isShown, isDealing } = props;
  if (state.step === 'built' || isDealing || props.isComing) return '';
  const clue = describeClue(entry, messages);
  if (isLooking) return isShown ? `${entry.word}. ${describeWord(props)} ${clue}` : clue;
  const tiles = state.deal?.tiles ?? [];
  // “ai” and “ay” are read out alike, so the tile that is pointed out is spelled as well.
  const pointedOut = tiles[tileToPointOut(state)];
  if (event) return `${pointedOut ? `${tileName(pointedOut, messages)}. ` : ''}${describeWord(props)}`;
  const left = tiles.flatMap((tile, index) => (state.laid.includes(index) ? [] : tileName(tile, messages)));
  return `${clue} ${describeWord(props)} ${messages.tilesLeft(left)}`;
}

export function News(props: NewsProps): ReactElement {
  const { moves, state, entry, language, messages } = props;
  const text = said(props);
  const unseen = announced(props);
  return (
    <LiveRegion id={`${moves}${text}${unseen}`} className="le-card le-tiles-says">
      <Quoting quote={state.step === 'built' ? entry.word : ''} language={language}>
        {text}
      </Quoting>
      {unseen && (
        <span className="le-unseen">
          <Quoting quote={describeClue(entry, messages)} language={language}>{` ${unseen}`}</Quoting>
        </span>
      )}
    </LiveRegion>
  );
}

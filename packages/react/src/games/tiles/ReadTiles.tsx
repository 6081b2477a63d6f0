import type { ReactElement } from 'react';
import { spelledOut } from '../../speech/letter-names';
import { clueToRead, wholeClueToRead } from '../../speech/phrases';
import { ReadAloud } from '../../speech/ReadAloud';
import { said, type NewsProps } from './News';

/** Reads what the caterpillar says, the word and its clue. A covered word is said only if the game dictates it. */
export function ReadTiles({ isDictated, ...props }: NewsProps & { isDictated: boolean }): ReactElement {
  const { state, event, moves, entry, language, messages, isLooking, isShown } = props;
  const names = { blank: messages.blank, apostropheName: messages.tileApostrophe };
  const remark = said(props, (tile) => spelledOut(tile, names));
  const isBuilt = state.step === 'built';
  const word = (isShown || isDictated) && { text: entry.word, language };
  const clue = isBuilt ? [wholeClueToRead(entry, language)] : clueToRead(entry, language, messages);
  const phrases = isBuilt ? [remark, ...clue] : isLooking ? [remark, word, ...clue] : [word, remark, ...clue];

  const isWaiting = props.isComing || props.isDealing;
  const news = isWaiting ? [] : isLooking ? phrases : [!event && !isBuilt && word, remark];
  return <ReadAloud {...{ phrases, news, language, messages }} newsId={moves} word={entry.word} />;
}

import type { ReactElement } from 'react';
import { spelledOut } from '../../speech/letter-names';
import { cueToRead, wholeClueToRead } from '../../speech/phrases';
import { ReadAloud } from '../../speech/ReadAloud';
import { useIsFirst } from '../../speech/useIsFirst';
import { said, type NewsProps } from './News';

/** Reads what the caterpillar says, the word and its clue. A covered word is said only if the game dictates it. */
export function ReadTiles({ isDictated, ...props }: NewsProps & { isDictated: boolean }): ReactElement {
  const { state, event, moves, entry, language, messages, isLooking, isShown } = props;
  const names = { blank: messages.blank, apostropheName: messages.tileApostrophe };
  const remark = said(props, (tile) => spelledOut(tile, names));
  const isBuilt = state.step === 'built';
  const isFirst = useIsFirst(entry.word);
  const saysWord = isShown || isDictated;
  const cue = isBuilt ? [wholeClueToRead(entry, language)] : cueToRead(entry, language, messages, saysWord);
  const isWaiting = props.isComing || props.isDealing;
  const guide = isBuilt ? messages.nextGuide : isLooking && !isWaiting && messages.tilesCoverGuide;
  const phrases = isBuilt || isLooking ? [remark, ...cue, guide] : [...cue, remark];

  const word = saysWord && !event && !isBuilt && { text: entry.word, language };
  const news = isWaiting ? [] : [...(isLooking ? [remark, ...cue] : [word, remark]), isFirst && guide];
  return <ReadAloud {...{ phrases, news, language, messages }} newsId={moves} word={entry.word} />;
}

import type { ReactElement } from 'react';
import { spelledOut } from '../speech/letter-names';
import { clueToRead, type Phrase } from '../speech/phrases';
import { ReadAloud } from '../speech/ReadAloud';
import { shownNews, type NewsSources } from './news';
import { hasEnded } from './play';

/** All that is read unasked during play. Positions and the word so far are for a screen reader, and would never end. */
function letterTaken({
  play: {
    events: [event],
  },
  messages,
}: NewsSources): Phrase {
  const quote = (letters: string): string => spelledOut(letters, messages);
  if (event?.kind === 'correct') return messages.arcadeCorrect(quote(event.letter));
  return event?.kind === 'wrong' && messages.arcadeWrong(quote(event.letter), quote(event.expected));
}

/** Reads the card on the board, or during play the goal, and then the clue. */
export function ReadArcade({ isDictated, ...sources }: NewsSources & { isDictated: boolean }): ReactElement {
  const { play, text, messages } = sources;
  const { status, spelling } = play;
  const isPlaying = status === 'playing';
  const card = shownNews({ ...sources, hasKeys: false });
  const clue = spelling && !hasEnded(play) ? clueToRead(spelling.entry, spelling.language, messages) : [];
  const phrases = [isPlaying ? text.goal : card, ...clue];
  // A game pauses when the child turns to something else, which should not be talked over.
  const paused = [sources.isShown && card];
  // Dictation has just said the sentence.
  const atRest = status === 'paused' ? paused : isDictated && !spelling?.entry.clue ? [card] : phrases;
  return (
    <ReadAloud
      phrases={phrases}
      news={isPlaying ? [letterTaken(sources)] : atRest}
      newsId={`${play.news} ${spelling?.entry.word}`}
      language={spelling?.language}
      word={spelling?.entry.word}
      messages={messages}
    />
  );
}

import { blankWord } from '@learn-em/core';
import { isLastWord, type Spelling } from '@learn-em/core/internal';
import type { ArcadeEvent, ArcadeText } from './arcade-game';
import type { ArcadeMessages } from './messages';
import { hasEnded, type Play } from './play';

/** What the news is made from. In an activity, the list is not this game's to end. */
export type NewsSources = {
  play: Play<unknown>;
  text: ArcadeText;
  messages: Required<ArcadeMessages>;
  isShown: boolean;
  isInActivity: boolean;
  stepMode?: boolean;
  /** False for a child who plays by touch, and has no Enter to be told of. */
  hasKeys?: boolean;
};

const sentences = (...parts: unknown[]): string => parts.filter(Boolean).join(' ');

export function isListOver({ play, isInActivity }: NewsSources): boolean {
  return !isInActivity && hasEnded(play) && !!play.spelling && isLastWord(play.spelling);
}

/** What is written on the board at rest. */
export function shownNews(sources: NewsSources): string {
  const { play, text, messages, isShown } = sources;
  const { status, spelling, outcome, stopped } = play;
  if (status === 'playing') return '';
  const word = spelling?.entry.word ?? '';
  const isOver = isListOver(sources);
  return sentences(
    status === 'lost' && text.lost,
    outcome === 'correct' && messages.arcadeSpelled(word),
    outcome === 'missed' && messages.arcadeMissed(word),
    outcome === 'unfinished' && messages.arcadeUnfinished,
    isOver && messages.arcadeListOver,
    (stopped || isOver || (status === 'lost' && !outcome)) && `${text.score}.`,
    outcome === 'unfinished' && sources.hasKeys && messages.arcadeEnterSkips,
    isShown && messages.arcadeLook(word),
    status === 'ready' ? text.goal : status === 'paused' && messages.arcadePaused,
  );
}

/** What the board and the word show to the eye, and so is only announced. */
export function spokenNews(sources: NewsSources): string {
  const { play, text, messages, stepMode } = sources;
  const { status, spelling, events, news } = play;
  if (hasEnded(play)) return events[0]?.kind === 'hit' ? sentences(text.events?.hit) : '';
  const isPlaying = status === 'playing';
  const [event] = isPlaying ? events : [];
  // A screen reader does not announce a card that was there when the page opened, so the start of play says it all.
  const isStart = !isPlaying || news === 0;
  const puzzle = play.setup.isReady && spelling;
  return sentences(
    event && tell(event, sources),
    puzzle && isStart && clueOf(puzzle, messages.blank),
    puzzle && (isStart || event) && messages.wordSoFar(lettersSoFar(puzzle, messages.blank)),
    isPlaying && stepMode && text.positions(),
  );
}

function tell(event: ArcadeEvent, { text, messages }: NewsSources): string {
  if (event.kind === 'correct') return messages.arcadeCorrect(event.letter);
  if (event.kind === 'wrong') return messages.arcadeWrong(event.letter, event.expected);
  return sentences(text.events?.[event.kind], `${text.score}.`);
}

/** A screen reader names a picture, which stands in for seeing it where there is no written clue. */
export function clueOf({ entry: { word, clue, sentence, emoji } }: Spelling, blank: string): string {
  return blankWord(clue || sentences(emoji, sentence), word, blank);
}

function lettersSoFar({ cells, missing }: Spelling, blank: string): string[] {
  return cells.map(({ text }, index) => (missing.includes(index) ? blank : text));
}

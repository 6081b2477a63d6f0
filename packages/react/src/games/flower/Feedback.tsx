import type { ReactElement, ReactNode } from 'react';
import type { FlowerEvent, FlowerState } from '@learn-em/core';
import { LiveRegion } from '../../frame/LiveRegion';
import { showCells } from '../../word/cells';
import { describeCells } from '../../word/Word';
import { cellState } from './cell-state';
import type { FlowerMessages } from './messages';

const INVALID = {
  empty: 'emptyGuess',
  'not-a-letter': 'notALetter',
  'several-letters': 'severalLetters',
  'not-in-alphabet': 'notInAlphabet',
} as const;

function describeEvent(event: FlowerEvent | undefined, messages: FlowerMessages): string | undefined {
  switch (event?.kind) {
    case 'correct':
      return messages.correctGuess(event.letter, event.count);
    case 'wrong':
      return messages.wrongGuess(event.letter);
    case 'repeated':
      return messages.repeatedGuess(event.letter);
    case 'invalid':
      return messages[INVALID[event.reason]];
    case 'hint':
      return messages.hintGiven(event.letter);
    case 'hint-refused':
      return messages.hintRefused;
  }
}

/** A message in which the word keeps its own language and direction, and is left alone by translation. */
function withWord(text: string, { word, language }: FlowerState): ReactNode {
  const at = text.lastIndexOf(word);
  if (at < 0) return text;
  return (
    <>
      {text.slice(0, at)}
      <bdi lang={language} translate="no">
        {word}
      </bdi>
      {text.slice(at + word.length)}
    </>
  );
}

/** The message that shows the word, once there is nothing more to guess. */
export type Ending = 'won' | 'lost' | 'studyWord';

type FeedbackProps = {
  id: string;
  state: FlowerState;
  event: FlowerEvent | undefined;
  ending: Ending | undefined;
  /** The first half of a letter such as ll. */
  waiting: string;
  /** Announced at the start of a round, or when the clue is asked for. */
  spokenClue: string | undefined;
  messages: FlowerMessages;
};

/** What the flower says. A screen reader also hears the word so far and the guesses left. */
export function Feedback({
  id,
  state,
  event,
  ending,
  waiting,
  spokenClue,
  messages,
}: FeedbackProps): ReactElement {
  const said = waiting ? messages.halfLetter(waiting) : describeEvent(event, messages);
  const soFar = describeCells(showCells(state.opaque.cells, cellState(state)), messages);
  const end = ending && messages[ending](state.word);
  return (
    <LiveRegion id={`${id}${end ?? said}`} className="le-card le-says">
      {end ? (
        withWord(end, state)
      ) : (
        <>
          {said ?? (
            <>
              <span className="le-focused">{messages.pickLetter}</span>
              <span className="le-unfocused">{messages.tapToPlay}</span>
            </>
          )}
          {spokenClue !== undefined && (
            <span className="le-unseen">{` ${spokenClue} ${soFar} ${messages.guessesLeft(state.remainingGuesses)}.`}</span>
          )}
        </>
      )}
    </LiveRegion>
  );
}

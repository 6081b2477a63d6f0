import { forwardRef, useEffect, useImperativeHandle, useMemo, useRef, useState } from 'react';
import type { ComponentType, MouseEvent } from 'react';
import type { Level } from '@learn-em/core';
import { blankWord } from '#core/words/blank-word';
import { focusWithin, holdsFocus } from '../frame/focus';
import { GameFrame } from '../frame/GameFrame';
import { Icon } from '../frame/Icon';
import { NextButton } from '../frame/NextButton';
import { ProblemNotice } from '../frame/ProblemNotice';
import type { CommonProps } from '../frame/props';
import { Text } from '../frame/Text';
import { useKeptFocus } from '../frame/useKeptFocus';
import { Scene } from '../garden/Scene';
import { gameMessages, mergeMessages } from '../messages/messages';
import { LetterPicker, type LetterOrder } from '../picker/LetterPicker';
import { pickerMessages } from '../picker/messages';
import { useTypedLetters } from '../picker/useTypedLetters';
import { speechMessages } from '../speech/messages';
import { SpeakButtons } from '../speech/SpeakButtons';
import { useSpeech } from '../speech/useSpeech';
import { Clue, hasClue } from '../word/Clue';
import { Word } from '../word/Word';
import { cellState, markedLetters } from './cell-state';
import { Feedback } from './Feedback';
import { Figure } from './Figure';
import { blossomMessages, type FigureProps } from './figure-props';
import { LetterField } from './LetterField';
import { flowerMessages, type FlowerMessages } from './messages';
import type { DescribedRounds } from './useDictionaryRounds';

/** How the flower game looks and is played. */
export type FlowerBoardProps = CommonProps<FlowerMessages> & {
  /** `medium` and `hard` keep the clue behind the hint button. With no list, the default is `easy`. */
  level?: Level;
  /** The picture that counts wrong guesses: the flower, the classic gallows, or a component of your own. */
  figure?: 'flower' | 'gallows' | ComponentType<FigureProps>;
  /** `field` puts a one-letter field and a Guess button in place of the picker. */
  input?: 'picker' | 'field';
  /** The order of the picker's keys. */
  letterOrder?: LetterOrder;
  /** Says the word aloud, where the device has a voice for its language. */
  speak?: boolean;
  /** Ends each round by covering the word and asking the child to spell it. That is then the round's result. */
  spellAtEnd?: boolean;
  /** With `spellAtEnd`, accepts a word without its capitals. */
  ignoreCase?: boolean;
  /** Takes focus on mount, so that typing works at once. */
  autoFocus?: boolean;
};

const BULB = 'M9 21h6M9 17v-1.5a6.5 6.5 0 1 1 6 0V17z';

export const FlowerBoard = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  FlowerBoardProps & { rounds: DescribedRounds }
>(function FlowerBoard({ rounds, ...props }, ref) {
  const { run, state, entry, play } = rounds;
  const { language, opaque } = state;
  const messages = useMemo(
    () =>
      mergeMessages<FlowerMessages>(
        gameMessages,
        pickerMessages,
        speechMessages,
        blossomMessages,
        flowerMessages,
        props.messages,
      ),
    [props.messages],
  );
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);

  const isReady = run.setup.isReady && !run.problem;
  const ending = state.status === 'playing' ? undefined : state.status;
  const isPlaying = isReady && !ending;
  const guess = (letter: string): void => void play({ kind: 'guess', letter });
  const typing = useTypedLetters(opaque.keys, isPlaying ? guess : undefined);

  const [asked, setAsked] = useState({ round: -1, turn: -1 });
  const keepsClue = props.level === 'medium' || props.level === 'hard';
  const isClueKept = keepsClue && isPlaying && asked.round !== run.round && opaque.hints === 0;
  const offersClue = isClueKept && (hasClue(entry) || rounds.awaitsClue);
  const hasClues = useMemo(() => run.list.entries.some(hasClue), [run.list]);
  const isClueNew =
    !isClueKept && (run.events.length === 0 || (asked.round === run.round && asked.turn === run.turn));

  function hint(event: MouseEvent): void {
    if (offersClue) setAsked({ round: run.round, turn: run.turn });
    else play({ kind: 'hint' });
    // After a click or a tap, Enter must not press the button again.
    if (event.detail > 0) focusWithin(root.current, 'input');
  }

  useKeptFocus(root, `${run.round}${ending}`, ending ? '[data-part=next]' : 'input');

  const speech = useSpeech(entry, language, !!props.speak && isReady);
  const { say } = speech;
  useEffect(() => {
    if (holdsFocus(root.current)) say();
  }, [say]);

  const [event] = run.events;
  const marked = markedLetters(state);
  return (
    <GameFrame
      ref={root}
      game="flower"
      status={isReady ? state.status : 'ready'}
      label={messages.flowerGame}
      lang={messages.language}
      theme={props.theme}
      className={props.className}
      style={props.style}
      autoFocus={props.autoFocus && isReady}
      {...typing.handlers}
    >
      {run.problem ? (
        <ProblemNotice>{messages.problem(run.problem)}</ProblemNotice>
      ) : (
        <>
          <Scene className="le-flower">
            <Figure
              figure={props.figure}
              messages={messages}
              petals={state.petals}
              maxPetals={state.maxWrongGuesses}
              status={state.status}
              mood={event?.kind === 'correct' ? 'pleased' : event?.kind === 'wrong' ? 'surprised' : 'calm'}
            />
            {(hasClues || hasClue(entry) || !(run.setup.words ?? run.setup.word)) && (
              <div className="le-clue-space">
                {isReady && !isClueKept && (
                  <Clue entry={entry} language={language} messages={messages} revealed={!!ending} />
                )}
              </div>
            )}
            <Word
              cells={isReady ? opaque.cells : []}
              stateOf={cellState(state)}
              language={language}
              messages={messages}
            />
            <Feedback
              id={`${run.round}.${run.turn}.${isClueKept}`}
              state={state}
              event={event}
              ending={ending}
              waiting={typing.waiting}
              spokenClue={
                isReady
                  ? isClueNew
                    ? blankWord(entry.clue || entry.sentence || '', entry.word, messages.blank)
                    : ''
                  : undefined
              }
              messages={messages}
            />
            <div className="le-row le-actions">
              {!ending && (
                <p className="le-card" data-part="guesses-left">
                  <Text>{messages.guessesLeft(state.remainingGuesses)}</Text>
                </p>
              )}
              <SpeakButtons speech={speech} messages={messages} />
              {ending ? (
                <NextButton label={messages.next} onClick={rounds.next} />
              ) : (
                <button
                  type="button"
                  className="le-button"
                  data-part="hint"
                  title={offersClue ? undefined : messages.hintCost}
                  aria-disabled={(!offersClue && state.remainingGuesses <= 1) || undefined}
                  onClick={hint}
                >
                  <Icon path={BULB} />
                  <Text>{offersClue ? messages.showClue : messages.hint}</Text>
                </button>
              )}
            </div>
          </Scene>
          <div className="le-soil" data-part="soil">
            {props.input === 'field' ? (
              <LetterField
                round={run.round}
                wrong={marked.wrong}
                language={language}
                disabled={!isPlaying}
                messages={messages}
                onGuess={guess}
              />
            ) : (
              <LetterPicker
                {...marked}
                letters={opaque.keys}
                language={language}
                letterOrder={props.letterOrder}
                disabled={!isPlaying}
                messages={messages}
                onPick={guess}
                onRepeat={guess}
              />
            )}
          </div>
        </>
      )}
    </GameFrame>
  );
});

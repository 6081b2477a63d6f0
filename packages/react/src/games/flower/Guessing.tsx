import { memo, useMemo, type ReactElement, type ReactNode } from 'react';
import type { FlowerState } from '@learn-em/core';
import { fewerKeys } from '@learn-em/core/internal';
import { isEqual } from '../../frame/is-equal';
import { Text } from '../../frame/Text';
import { Scene } from '../../garden/Scene';
import { LetterPicker } from '../../picker/LetterPicker';
import { useSettings } from '../../provider/useSettings';
import { ReadAloud } from '../../speech/ReadAloud';
import { showCells } from '../../word/cells';
import { Clue } from '../../word/Clue';
import { Word } from '../../word/Word';
import type { FlowerBoardProps } from './board-props';
import { cellState, markedLetters } from './cell-state';
import { Feedback } from './Feedback';
import { HintButton } from './HintButton';
import { LetterField } from './LetterField';
import type { FlowerMessages } from './messages';
import type { Ending } from './news';
import { Previewed, type Preview } from './preview';
import { readingOf, type FlowerVoice } from './reading';
import { useClue } from './useClue';
import type { DescribedRounds } from './useDictionaryRounds';

type GuessingProps = {
  rounds: DescribedRounds;
  preview: Preview;
  options: FlowerBoardProps;
  messages: FlowerMessages;
  ending: Ending | undefined;
  /** The first half of a letter such as ll. */
  waiting: string;
  figure: ReactNode;
  voice: FlowerVoice;
  onGuess: (letter: string) => void;
  onHint: () => void;
  /** The speaker buttons, and at the end the `next` control. */
  children: ReactNode;
};

/** A wrong guess leaves the word as it was. */
const SteadyWord = /* @__PURE__ */ memo(Word, isEqual);

/** The screen on which a word is guessed. */
export function Guessing({
  rounds,
  preview,
  options,
  messages,
  ending,
  onGuess,
  ...props
}: GuessingProps): ReactElement {
  const { series, state, entry } = rounds;
  const { word, language, remainingGuesses, maxWrongGuesses, opaque } = state;
  const { isReady } = series.setup;
  const clue = useClue(rounds, options.level);
  const input = { language, messages, disabled: !isReady || !!ending };
  const hasFewerKeys = useSettings().fewerKeys && isReady;
  const only = useMemo(
    () => (hasFewerKeys ? fewerKeys(opaque.keys, word, language, maxWrongGuesses) : undefined),
    [hasFewerKeys, opaque.keys, word, language, maxWrongGuesses],
  );
  const readAloud = (
    <ReadAloud {...readingOf(rounds, clue, ending, messages, props.voice)} messages={messages} />
  );

  function drawWord(shown: FlowerState): ReactElement {
    const stateOf = ending === 'studyWord' ? () => 'found' as const : cellState(shown);
    return <SteadyWord cells={showCells(isReady ? opaque.cells : [], stateOf)} {...{ language, messages }} />;
  }

  function drawKeys(shown: FlowerState): ReactElement {
    const marked = markedLetters(shown);
    return options.input === 'field' ? (
      <LetterField {...input} round={series.round} wrong={marked.wrong} onGuess={onGuess} />
    ) : (
      <LetterPicker
        {...input}
        {...marked}
        letters={opaque.keys}
        only={only}
        letterOrder={options.letterOrder}
        onPick={onGuess}
        onRepeat={onGuess}
      />
    );
  }

  return (
    <>
      <Scene className="le-flower">
        {props.figure}
        {clue.needsRoom && (
          <div className="le-clue-space">
            {readAloud}
            {isReady && clue.isShown && <Clue {...{ entry, language, messages }} revealed={!!ending} />}
          </div>
        )}
        <Previewed {...{ preview, state }}>{drawWord}</Previewed>
        <Feedback {...{ rounds, clue, ending, messages }} waiting={props.waiting} />
        <div className="le-row le-actions" data-part="actions">
          {!ending && (
            <p className="le-card" data-part="guesses-left">
              <Text>{messages.guessesLeft(remainingGuesses)}</Text>
            </p>
          )}
          {!clue.needsRoom && readAloud}
          {props.children}
          {!ending && (
            <HintButton
              showClue={clue.show}
              openLetter={props.onHint}
              isLastGuess={remainingGuesses <= 1}
              messages={messages}
            />
          )}
        </div>
      </Scene>
      <div className="le-soil" data-part="soil">
        <Previewed {...{ preview, state }}>{drawKeys}</Previewed>
      </div>
    </>
  );
}

import { forwardRef, useEffect, useImperativeHandle, useRef } from 'react';
import { flowerResult, isFirstRight } from '@learn-em/core/internal';
import { Button } from '../../frame/Button';
import { holdsFocus } from '../../frame/focus';
import { GameFrame } from '../../frame/GameFrame';
import { PENCIL } from '../../frame/icons';
import { NextButton } from '../../frame/NextButton';
import { ProblemNotice } from '../../frame/ProblemNotice';
import { useKeptFocus } from '../../frame/useKeptFocus';
import { useMessages } from '../../messages/useMessages';
import { useTypedLetters } from '../../picker/useTypedLetters';
import type { RecallAttempt } from '../../recall/marking';
import { Recall } from '../../recall/Recall';
import { SpeakButtons } from '../../speech/SpeakButtons';
import { useIsFirst } from '../../speech/useIsFirst';
import { useSpeech } from '../../speech/useSpeech';
import type { FlowerBoardProps } from './board-props';
import { Figure } from './Figure';
import { moodAfter } from './figure-props';
import { Guessing } from './Guessing';
import { FLOWER_DEFAULTS } from './messages';
import type { DescribedRounds } from './useDictionaryRounds';
import { usePlay } from './usePlay';

/** Guessing so few letters is pure chance, so where spelling follows, such a word goes straight to it. */
const TOO_SHORT_TO_GUESS = 2;

type Props = FlowerBoardProps & { rounds: DescribedRounds };

/** Takes a round through its steps: guess the word, see it, and with `spellAtEnd` spell it from memory. */
export const FlowerBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, Props>(function FlowerBoard(
  { rounds, ...options },
  ref,
) {
  const { series, state, entry } = rounds;
  const { language, opaque } = state;
  const messages = useMessages(FLOWER_DEFAULTS, options.messages);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);

  const isReady = series.setup.isReady && !series.problem;
  const isShort = opaque.cells.filter(({ key }) => key).length <= TOO_SHORT_TO_GUESS;
  const guessed = state.status === 'playing' ? undefined : state.status;
  const ending = options.spellAtEnd && isShort && isReady ? 'studyWord' : guessed;
  const spelling = options.spellAtEnd ? rounds.attempts : undefined;
  const isRight =
    spelling && isFirstRight(entry.word, spelling, { language, ignoreCase: options.ignoreCase });
  const spelled = isRight === undefined ? 'playing' : isRight ? 'won' : 'lost';
  const status = spelling ? spelled : state.status;

  const { play, preview } = usePlay(rounds, options);
  const guess = (letter: string): void => play({ kind: 'guess', letter });
  const typing = useTypedLetters(opaque.keys, isReady && !ending ? guess : undefined);
  const isSpelling = !!spelling;
  useKeptFocus(root, `${series.round}${ending}${isSpelling}`, 'input:not([disabled]),[data-part=next]');

  const speech = useSpeech(
    isReady ? entry : undefined,
    language,
    !!options.speak && isReady,
    options.settings,
    { isUsual: false },
  );
  const { dictate, canSpeak: isDictated } = speech;
  const isFirst = useIsFirst(isReady ? entry.word : undefined);
  useEffect(() => {
    if (holdsFocus(root.current)) dictate();
  }, [dictate, isSpelling]);

  function onAttempt(attempt: RecallAttempt): void {
    options.onRoundEnd?.({ ...flowerResult(state), ...attempt, source: 'recall' });
  }

  const figure = (
    <Figure
      figure={options.figure}
      messages={messages}
      // A slip in spelling brings no full bloom: the flower stays as the guessing left it.
      status={status === 'lost' ? (guessed === 'lost' ? 'lost' : 'playing') : status}
      petals={state.petals}
      maxPetals={state.maxWrongGuesses}
      mood={moodAfter(spelling ? undefined : series.events[0])}
    />
  );
  const speaker = isReady && <SpeakButtons speech={speech} messages={messages} />;
  const next =
    options.spellAtEnd && !series.spelled ? (
      <Button part="next" icon={PENCIL} isPrimary onClick={() => rounds.setAttempts([])}>
        {messages.spellIt}
      </Button>
    ) : (
      <NextButton label={messages.next} onClick={rounds.next} />
    );

  return (
    <GameFrame
      ref={root}
      host={options}
      game="flower"
      status={isReady ? status : series.setup.isLoading ? 'loading' : 'ready'}
      label={messages.flowerGame}
      lang={messages.language}
      autoFocus={options.autoFocus && isReady}
      {...typing.handlers}
    >
      {series.problem ? (
        <ProblemNotice messages={messages}>{messages.problem(series.problem)}</ProblemNotice>
      ) : spelling ? (
        <Recall
          {...{ entry, language, messages, figure, onAttempt, isDictated, isFirst }}
          ignoreCase={options.ignoreCase}
          letterOrder={options.letterOrder}
          speak={options.speak}
          defaultAttempts={spelling}
          onAttemptsChange={rounds.setAttempts}
          onNext={rounds.next}
        >
          {speaker}
        </Recall>
      ) : (
        <Guessing
          {...{ rounds, preview, options, messages, ending, figure }}
          voice={{ isDictated, isFirst }}
          waiting={typing.waiting}
          onGuess={guess}
          onHint={() => play({ kind: 'hint' })}
        >
          {speaker}
          {ending && next}
        </Guessing>
      )}
    </GameFrame>
  );
});

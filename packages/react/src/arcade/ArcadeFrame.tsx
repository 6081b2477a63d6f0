import { useEffect, useMemo, useReducer, useRef, type ReactElement, type Ref } from 'react';
import { DIRECTIONS } from '@learn-em/core/internal';
import { focusWithin, holdsFocus } from '../frame/focus';
import { GameFrame } from '../frame/GameFrame';
import { Icon } from '../frame/Icon';
import { AGAIN, ARROW, EYE, HOURGLASS, PAUSE, PLAY, STOP } from '../frame/icons';
import { LiveRegion } from '../frame/LiveRegion';
import { Text } from '../frame/Text';
import { gameMessages } from '../messages/messages';
import { useMessages } from '../messages/useMessages';
import { useSettings } from '../provider/useSettings';
import { speechMessages } from '../speech/messages';
import { ReadAloud } from '../speech/ReadAloud';
import { SpeakButtons } from '../speech/SpeakButtons';
import { useSpeech } from '../speech/useSpeech';
import { showCells } from '../word/cells';
import { Clue, hasClue } from '../word/Clue';
import { Quoting } from '../word/Quoting';
import { Word } from '../word/Word';
import type { ArcadeGame, ArcadeState, Speed } from './arcade-game';
import { arcadeMessages, type ArcadeMessages } from './messages';
import { clueOf, isListOver, shownNews, spokenNews } from './news';
import { hasEnded } from './play';
import { ReadArcade } from './ReadArcade';
import { Stage } from './Stage';
import { useArcade, type ArcadeHookProps } from './useArcade';
import { useHasKeys } from './useHasKeys';
import { useSteering } from './useSteering';

type ArcadeFrameProps<State, Messages> = ArcadeHookProps<NoInfer<Messages>> & {
  game: ArcadeGame<State, Messages>;
  gentle?: boolean;
  rootRef?: Ref<HTMLDivElement>;
};

/** Everything around an arcade game's board: the score, the word, the controls and the announcements. */
export function ArcadeFrame<State extends ArcadeState, Messages extends Required<ArcadeMessages>>({
  game,
  rootRef,
  ...props
}: ArcadeFrameProps<State, Messages>): ReactElement {
  const { loading } = props;
  const settings = useSettings(props.settings);
  // The board's motion is the game, so less of it means that nothing moves until the child does.
  const stepMode = props.stepMode || settings.lessMotion;
  const defaults = useMemo(() => [gameMessages, speechMessages, arcadeMessages, game.messages], [game]);
  const messages = useMessages<Messages>(defaults, props.messages);
  const arcade = useArcade(game, { ...props, stepMode });
  const { play, pause, steer } = arcade;
  const { status, state, spelling, problem } = play;
  const isPlaying = status === 'playing';
  const isOver = hasEnded(play);
  const isUnfinished = play.outcome === 'unfinished';
  const isRevealed = isOver && !isUnfinished;
  const isUnderWay = isPlaying || status === 'paused';
  const text = game.text(play.stopped ?? state, messages);
  const board = useRef<HTMLDivElement>(null);

  const entry = play.setup.isReady ? spelling?.entry : undefined;
  const language = spelling?.language ?? '';
  const speech = useSpeech(entry, language, !!props.speak, settings, { isUsual: false });
  const { say } = speech;
  useEffect(() => {
    if (holdsFocus(board.current)) say();
  }, [say]);
  // Hearing alone cannot tell their from there, so without a clue as well the word is shown, then covered.
  const isKnown = entry && (game.isClueEnough?.(entry) || (speech.canSpeak && hasClue(entry)));
  const isShown = !!entry && !isOver && (play.isPeeking || !(isKnown || play.isSeen));
  // A voice that fails once play has begun leaves the word unknown, so play stops for the child to see it.
  useEffect(() => {
    if (isPlaying && isShown) pause();
  });
  const [hasKeys, inputHandlers] = useHasKeys();
  const sources = { play, text, messages, isShown, stepMode, hasKeys, isInActivity: !!props.onNext };
  const spoken = loading ? '' : spokenNews(sources);

  /** Enter and Space go to whatever has focus, and after a button has done its job they are meant for the game. */
  const onBoard = (act: () => void) => (): void => {
    // Focusing it again would lay the page out for nothing.
    if (!board.current?.matches(':focus')) focusWithin(board.current);
    act();
  };

  // On a small screen, what is above the game could leave the arrows out of sight. Scrolling before the render would
  // lay the page out twice.
  const [goes, countGo] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (goes > 0) board.current?.parentElement?.scrollIntoView?.({ block: 'nearest' });
  }, [goes]);

  const go = onBoard(() => {
    countGo();
    if (status === 'ready') say();
    if (!problem && !loading) arcade.go(isShown);
  });

  const tryAgain = onBoard(arcade.tryAgain);
  const primary = isUnfinished ? tryAgain : go;

  const [rootHandlers, boardHandlers] = useSteering(arcade, stepMode, go);

  const button = (part: string, label: string, icon: string, act: () => void, isOn = true): ReactElement => (
    <button
      key={part}
      type="button"
      className={act === primary ? 'le-button le-primary' : 'le-button'}
      data-part={part}
      title={label}
      aria-disabled={!isOn || !!loading}
      onClick={isOn && !loading ? () => act() : undefined}
    >
      <Icon path={icon} />
      <Text>{label}</Text>
    </button>
  );

  return (
    <GameFrame
      ref={rootRef}
      game={game.id}
      status={loading ? 'loading' : status}
      label={text.name}
      lang={messages.language}
      host={props}
      autoFocus={props.autoFocus && !loading}
      // The arrows and the speaker keep focus only when they are pressed by keyboard, to be pressed again.
      onClick={({ detail }) => detail > 0 && focusWithin(board.current)}
      {...rootHandlers}
    >
      {problem ? (
        // Not a <ProblemNotice>, whose scenery these games do not otherwise carry.
        <div className="le-card le-said le-problem">
          <span role="alert" dir="auto" data-part="problem">
            <Text>{messages.problem(problem)}</Text>
          </span>
          <ReadAloud phrases={[messages.problem(problem)]} messages={messages} />
        </div>
      ) : (
        <div className="le-scene le-arcade" data-part="scene" {...inputHandlers}>
          <div className="le-row le-bar">
            <p className="le-card" data-part="score">
              <Text>{text.score}</Text>
            </p>
            {button('start', messages.arcadeStart, PLAY, primary, !isPlaying)}
            {button('pause', messages.arcadePause, PAUSE, onBoard(pause), isPlaying)}
            {button('stop', messages.arcadeStop, STOP, onBoard(arcade.stop), isUnderWay)}
          </div>
          {spelling && (
            <div className="le-row le-cue">
              {entry && <Clue entry={entry} language={language} messages={messages} revealed={isRevealed} />}
              <Word
                cells={showCells(entry ? spelling.cells : [], (_, index) => {
                  const place = spelling.missing.indexOf(index);
                  if (place < 0 || isShown || status === 'won') return 'found';
                  return isRevealed || (place === 0 && spelling.isHelped) ? 'missed' : 'hidden';
                })}
                language={language}
                messages={messages}
              />
            </div>
          )}
          <div
            ref={board}
            className="le-board"
            data-part="board"
            role="application"
            aria-label={messages.arcadeBoard}
            // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The role hands it the arrow keys.
            tabIndex={0}
            {...boardHandlers}
          >
            <div className="le-stage" aria-hidden="true" dir="ltr" lang={language} translate="no">
              {!loading && (
                <Stage
                  Board={game.Board}
                  play={play}
                  gentle={props.gentle ?? !!spelling}
                  tickMs={game.tickMs[props.speed as Speed] || game.tickMs.medium}
                  isRunning={isPlaying && !stepMode}
                  isSettled={isOver || !!stepMode}
                  onTick={arcade.tick}
                />
              )}
            </div>
            <div className={isPlaying ? 'le-unseen' : 'le-card le-row'}>
              <LiveRegion id={status + play.news} className="">
                {loading ? messages.loading : shownNews(sources)}
                <span className="le-unseen">
                  <Quoting quote={spelling ? clueOf(spelling, messages.blank) : ''} language={language}>
                    {spoken && ` ${spoken}`}
                  </Quoting>
                </span>
              </LiveRegion>
              {isUnfinished && button('again', messages.arcadeTryAgain, AGAIN, tryAgain)}
              {isOver
                ? button(
                    'next',
                    spelling && !isListOver(sources) ? messages.next : messages.arcadeAgain,
                    ARROW,
                    go,
                  )
                : !isPlaying && !loading && button('go', messages.arcadeGo, PLAY, go)}
            </div>
          </div>
          <div className="le-row le-tools">
            {play.setup.isReady && <ReadArcade {...sources} isDictated={speech.canSpeak} />}
            {entry && <SpeakButtons speech={speech} messages={messages} />}
            {spelling && button('hint', messages.arcadePeek, EYE, onBoard(arcade.peek), !isOver && !isShown)}
          </div>
          <div className="le-arrows" dir="ltr" data-repeats="">
            {DIRECTIONS.map((way) => button(way, messages.arcadeArrow(way), ARROW, () => steer(way)))}
            {stepMode && button('wait', messages.arcadeWait, HOURGLASS, steer)}
          </div>
        </div>
      )}
    </GameFrame>
  );
}

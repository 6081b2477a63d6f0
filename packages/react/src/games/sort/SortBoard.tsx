import { useEffect, useRef, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import {
  baseLanguage,
  chooseBed,
  directionOf,
  isPlanted,
  lettersOf,
  saveSortRound,
  startSortRound,
  type SortRound,
} from '@learn-em/core/internal';
import type { BoardProps } from '../../board/board-game';
import { Character } from '../../board/Character';
import { focusWithin, holdsFocus } from '../../frame/focus';
import { LiveRegion } from '../../frame/LiveRegion';
import { NextButton } from '../../frame/NextButton';
import { Text } from '../../frame/Text';
import { useKeptFocus } from '../../frame/useKeptFocus';
import { Scene } from '../../garden/Scene';
import { keyAfter } from '../../picker/arrow-keys';
import { typedCharacter } from '../../picker/typed-letter';
import { useSounds, type Sounds } from '../../sounds/useSounds';
import { SpeakButtons } from '../../speech/SpeakButtons';
import { useSpeech } from '../../speech/useSpeech';
import { Bed, type BedState } from './Bed';
import { bedsOf } from './beds-of';
import { FocusedWord } from './FocusedWord';
import { Hedgehog } from './Hedgehog';
import type { SortMessages } from './messages';
import { plantedWords } from './planted-words';
import { Rule } from './Rule';
import { useDrag } from './useDrag';
import { whyBed } from './why-bed';

/** How a sort is played. */
export type SortOptions = {
  /** Says each word, where the device has a voice for its language. The default is false. */
  speak?: boolean;
};

/** With a longer name than this among the beds, the names are set smaller. */
const SHORT_NAME = 18;

function stateOf(round: SortRound, at: number): BedState {
  if (at !== round.home) return round.chosen.includes(at) && !isPlanted(round) ? 'wrong' : 'open';
  return isPlanted(round) ? 'correct' : round.chosen.length > 0 ? 'home' : 'open';
}

function remarkOn(round: SortRound, home: string, messages: SortMessages, sounds?: Sounds): string {
  if (round.chosen.length === 0) return messages.sortAsk;
  if (isPlanted(round)) return round.chosen.length > 1 ? messages.sortMended : messages.sortRight(home);
  const { entry, language } = round;
  return messages.sortWrong(
    home,
    whyBed(entry, home, sounds?.splitParts(entry.word, { language }), messages),
  );
}

/** How many beds stand side by side, on a phone and on anything wider. Up to five share one wide row. */
function layoutFor(beds: number): { 'data-beds': 'few' | 'some' | 'many'; style: CSSProperties } {
  const columns = {
    '--le-narrow': beds === 3 || beds > 8 ? 3 : 2,
    '--le-wide': Math.ceil(beds / Math.ceil(beds / 5)),
  };
  return { 'data-beds': beds > 5 ? 'many' : beds > 3 ? 'some' : 'few', style: columns as CSSProperties };
}

/** One word and the beds. It fills a `GameFrame`, and holds nothing that `saved` does not. */
export function SortBoard({
  list,
  entry,
  messages,
  speak = false,
  autoFocus,
  ...props
}: BoardProps<SortMessages> & SortOptions): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const beds = bedsOf(list.whole);
  const round = startSortRound(beds, entry, list.language, props.saved);
  const { language, chosen } = round;
  const isDone = isPlanted(round);
  const isAsking = chosen.length === 0;
  const planted = plantedWords(beds, list.words, entry, isDone);
  // Only English has word sums, and a bed that is named by its focus needs none.
  const { sounds } = useSounds(!!entry.group && baseLanguage(language) === 'en');

  // A new word takes focus itself, so that a second Enter on Next cannot choose a bed for it.
  const firstControl = isDone ? '[data-part=next]' : '[data-part=word]';
  useKeptFocus(root, `${entry.word} ${isDone}`, firstControl);
  useEffect(() => {
    if (autoFocus) focusWithin(root.current, '[data-part=next]');
  }, [autoFocus]);
  const speech = useSpeech({ word: entry.word }, language, speak);
  const { say } = speech;
  useEffect(() => {
    if (holdsFocus(root.current)) say();
  }, [say]);

  function choose(at: number): void {
    const { state, events } = chooseBed(round, at);
    for (const { result } of events) props.onRoundEnd(result);
    if (state !== round) props.onSave(saveSortRound(state));
  }

  const buttons = (): HTMLElement[] => [...(root.current?.querySelectorAll<HTMLElement>('.le-bed') ?? [])];
  const drag = useDrag(!isDone, buttons, choose);

  function onKeyDown(event: KeyboardEvent): void {
    const digit = Number(typedCharacter(event));
    if (beds[digit - 1]) return choose(digit - 1);
    if (isDone && event.key === 'Enter' && !event.repeat && !(event.target as Element).closest('button')) {
      event.preventDefault();
      return props.onNext();
    }
    if (isDone || event.altKey || event.metaKey) return;
    const all = buttons();
    const from = all.find((button) => button === event.target);
    const isRtl = getComputedStyle(event.currentTarget).direction === 'rtl';
    const next = from ? keyAfter(event.key, all, from, isRtl) : /^Arrow/.test(event.key) && all[0];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  const mood = isDone ? 'pleased' : isAsking ? 'calm' : 'surprised';
  const rule = list.whole.rule?.trim();
  const letters = lettersOf(entry.word, language);
  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- it only passes keys on to the beds
    <div
      ref={root}
      tabIndex={-1}
      className="le-sort"
      data-wordy={beds.some(({ name }) => name.length > SHORT_NAME)}
      onKeyDown={onKeyDown}
    >
      <Scene>
        {rule && <Rule rule={rule} language={language} label={messages.sortRule} />}
        <Character
          figure={props.figure}
          petals={planted.flat().length}
          maxPetals={beds.flatMap(({ words }) => words).length}
          mood={mood}
        >
          <Hedgehog mood={mood} />
        </Character>
        <div className="le-packet-space" style={{ '--le-cells': letters.length } as CSSProperties}>
          <p key={entry.word} className="le-packet" data-done={isDone} {...drag.handle}>
            {entry.emoji && <span aria-hidden="true">{entry.emoji}</span>}
            <span data-part="word" tabIndex={-1} lang={language} dir={directionOf(entry.word)} translate="no">
              {isAsking ? <Text>{entry.word}</Text> : <FocusedWord entry={entry} />}
            </span>
          </p>
        </div>
        <LiveRegion id={`${entry.word} ${chosen.length}`} className="le-card le-remark">
          {isAsking && (
            <span className="le-unseen">
              <span lang={language} translate="no">{`${entry.word}. `}</span>
              {`${messages.wordSoFar(letters.filter((letter) => letter.trim()))} `}
            </span>
          )}
          {remarkOn(round, beds[round.home]?.name ?? '', messages, sounds)}
          {isAsking && <span className="le-unseen"> {messages.sortBeds(beds.map(({ name }) => name))}</span>}
        </LiveRegion>
        <div className="le-row le-sort-actions">
          {isDone ? (
            <NextButton label={messages.next} onClick={props.onNext} />
          ) : (
            <SpeakButtons speech={speech} messages={messages} />
          )}
        </div>
      </Scene>
      <div
        role="group"
        aria-label={messages.sortBedsLabel}
        className="le-beds"
        data-part="beds"
        {...layoutFor(beds.length)}
      >
        {beds.map(({ name }, at) => (
          <Bed
            key={name}
            {...{ name, at, language }}
            planted={planted[at] ?? []}
            state={stateOf(round, at)}
            isDisabled={isDone || chosen.includes(at)}
            isTarget={drag.over === at}
            onChoose={() => choose(at)}
          />
        ))}
      </div>
    </div>
  );
}

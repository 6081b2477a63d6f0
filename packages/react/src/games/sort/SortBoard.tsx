import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import {
  baseLanguage,
  chooseBed,
  isPlanted,
  lettersOf,
  saveSortRound,
  startSortRound,
} from '@learn-em/core/internal';
import type { BoardProps } from '../../board/board-game';
import { Character } from '../../board/Character';
import { focusWithin, holdsFocus } from '../../frame/focus';
import { LiveRegion } from '../../frame/LiveRegion';
import { NextButton } from '../../frame/NextButton';
import { useKeptFocus } from '../../frame/useKeptFocus';
import { Scene } from '../../garden/Scene';
import { keyAfter } from '../../picker/arrow-keys';
import { typedCharacter } from '../../picker/typed-letter';
import { useSounds } from '../../sounds/useSounds';
import { ReadAloud } from '../../speech/ReadAloud';
import { SpeakButtons } from '../../speech/SpeakButtons';
import { useChime } from '../../speech/useChime';
import { useSpeech } from '../../speech/useSpeech';
import { Beds } from './Beds';
import { bedsOf } from './beds-of';
import { Hedgehog } from './Hedgehog';
import type { SortMessages } from './messages';
import { Packet } from './Packet';
import { plantedWords } from './planted-words';
import { remarkOn } from './remark';
import { Rule } from './Rule';
import { useDrag } from './useDrag';
import { useSortVoice } from './useSortVoice';

/** How a sort is played. */
export type SortOptions = {
  /** Says each word, where the device has a voice for its language. The default is false. */
  speak?: boolean;
};

/** With a longer name than this among the beds, the names are set smaller. */
const SHORT_NAME = 18;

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
  const speech = useSpeech({ word: entry.word }, language, speak, undefined, { isUsual: false });
  const { dictate } = speech;
  useEffect(() => {
    if (holdsFocus(root.current)) dictate();
  }, [dictate]);
  const rule = list.whole.rule?.trim();
  const sources = { round, beds, messages, sounds };
  const voice = useSortVoice(sources, rule, list.words[0]?.word === entry.word);
  const chime = useChime();

  function choose(at: number): void {
    const { state, events } = chooseBed(round, at);
    for (const { result } of events) props.onRoundEnd(result);
    if (state === round) return;
    chime(isPlanted(state) ? 'right' : 'wrong');
    props.onSave(saveSortRound(state));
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
    const next = from ? keyAfter(event.key, all, from, false) : /^Arrow/.test(event.key) && all[0];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  const mood = isDone ? 'pleased' : isAsking ? 'calm' : 'surprised';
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
        {rule && <Rule rule={rule} language={language} messages={messages} onHear={voice.readRule} />}
        <Character
          figure={props.figure}
          petals={planted.flat().length}
          maxPetals={beds.flatMap(({ words }) => words).length}
          mood={mood}
        >
          <Hedgehog mood={mood} />
        </Character>
        <Packet {...{ round, messages }} handle={drag.handle} />
        <LiveRegion id={`${entry.word} ${chosen.length}`} className="le-card le-remark">
          {isAsking && (
            <span className="le-unseen">
              <span lang={language} translate="no">{`${entry.word}. `}</span>
              {`${messages.wordSoFar(letters.filter((letter) => letter.trim()))} `}
            </span>
          )}
          {remarkOn(sources)}
          {isAsking && <span className="le-unseen"> {messages.sortBeds(beds.map(({ name }) => name))}</span>}
        </LiveRegion>
        <div className="le-row le-sort-actions">
          <ReadAloud
            phrases={voice.phrases}
            news={voice.news}
            newsId={`${entry.word} ${chosen.length}`}
            {...{ language, messages }}
          />
          {isDone ? (
            <NextButton label={messages.next} onClick={props.onNext} />
          ) : (
            <SpeakButtons speech={speech} messages={messages} />
          )}
        </div>
      </Scene>
      <Beds
        {...{ beds, planted, round, messages }}
        target={drag.over}
        onChoose={choose}
        onHear={voice.readBed}
      />
    </div>
  );
}

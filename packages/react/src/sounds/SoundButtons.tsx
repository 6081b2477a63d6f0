import { forwardRef, type ReactElement } from 'react';
import { splitFocus } from '@learn-em/core';
import { baseLanguage, directionOf, graphemes, languageFor } from '@learn-em/core/internal';
import type { CommonProps, Published } from '../frame/props';
import { useRoot } from '../frame/useRoot';
import { useMessages } from '../messages/useMessages';
import { soundButtonsMessages, type SoundButtonsMessages } from './messages';
import { clustersOf, soundMarks, trickyMarks, type Cluster, type SoundMark } from './sound-marks';
import { chunkAttributes, useChunks } from './useChunks';
import { useSounds } from './useSounds';

export type SoundButtonsProps = CommonProps<SoundButtonsMessages, HTMLSpanElement> & {
  /** The word to draw. */
  word: string;
  /** The word's language, whose region chooses the accent. Only English gets sound buttons. */
  language?: string;
  /** The word with its tricky part in brackets, as in `n[igh]t`. That part is boxed. */
  focus?: string;
};

const DEFAULTS = [soundButtonsMessages];

/** Whether a word is drawn letter by letter. Other scripts join their letters, and must run as ordinary text. */
export const takesSoundButtons = (word: string, language: string): boolean =>
  baseLanguage(language) === 'en' && /^[ -\u02ff’]*$/.test(word);

/** Each letter is two columns wide, so that an arc can start and end at a letter's middle in any font. */
function drawCluster(word: string, { start, end, marks }: Cluster, chunks: readonly number[]): ReactElement {
  const columns = (mark: SoundMark): string => {
    const inset = mark.kind === 'arc' ? 1 : 0;
    return `${(mark.start - start) * 2 + 1 + inset} / ${(mark.end - start) * 2 + 1 - inset}`;
  };
  return (
    <span key={start} className="le-sound-cluster" data-chunk-start={chunks.includes(start) ? '' : undefined}>
      {[...word.slice(start, end)].map((letter, index) => (
        <span
          key={index}
          className="le-sound-letter"
          style={{ gridColumn: `${index * 2 + 1} / span 2` }}
          {...chunkAttributes(chunks, start + index)}
        >
          {letter}
        </span>
      ))}
      {marks.map((mark) => (
        <span
          key={`${mark.kind} ${mark.start}`}
          data-part={mark.kind === 'tricky' ? 'focus' : 'sound-button'}
          data-kind={mark.kind}
          style={{ gridColumn: columns(mark) }}
        />
      ))}
    </span>
  );
}

/** A phrase wraps at its spaces before it wraps inside a word. */
function drawWords(text: string, marks: SoundMark[], chunks: readonly number[]): ReactElement[] {
  return [...text.matchAll(/\S+\s*/g)].map(({ 0: word, index }) => (
    <span key={index} className="le-sound-word">
      {clustersOf(marks, index, index + word.length).map((cluster) => drawCluster(text, cluster, chunks))}
    </span>
  ));
}

function describe(word: string, marks: SoundMark[], messages: Required<SoundButtonsMessages>): string {
  const spell = ({ kind, start, end }: SoundMark): string =>
    (kind === 'arc' ? [word[start], word[end - 1]] : graphemes(word.slice(start, end))).join(' ');
  const teams = marks.filter(({ kind }) => kind === 'dash' || kind === 'arc').map(spell);
  const tricky = marks.filter(({ kind }) => kind === 'tricky').map(spell);
  const letters = graphemes(word).filter((letter) => letter.trim());
  return [
    `${word}: ${letters.join(', ')}.`,
    ...(teams.length > 0 ? [messages.soundTeams(teams)] : []),
    ...(tricky.length > 0 ? [messages.trickyPart(tricky)] : []),
  ].join(' ');
}

/**
 * A word with the classroom's marks under it: a dot, a dash, or an arc for a split digraph. It takes the size, font
 * and colour of the text around it. Until the sounds arrive, or if they are unknown, the word is plain.
 */
export const SoundButtons: Published<SoundButtonsProps, HTMLSpanElement> = /* @__PURE__ */ forwardRef<
  HTMLSpanElement,
  SoundButtonsProps
>(function SoundButtons({ word: given, language: tag, focus, ...props }, ref) {
  const messages = useMessages<Required<SoundButtonsMessages>>(DEFAULTS, props.messages);
  const word = given.trim().normalize();
  const language = languageFor(word, tag);
  const isEnglish = takesSoundButtons(word, language);
  const { sounds } = useSounds(isEnglish);
  const chunks = useChunks(word, language, props.settings);
  const stretches = splitFocus({ word, focus }) ?? [{ text: word, isFocus: false }];
  const marks = [...soundMarks(sounds?.splitSounds(word, { language }) ?? []), ...trickyMarks(stretches)];
  const root = useRoot(props, {
    className: 'le-sound-buttons',
    'data-part': 'sound-buttons',
    role: 'img',
    'aria-label': describe(word, marks, messages),
  });
  return (
    <span ref={ref} {...root}>
      <span key={word} lang={language} dir={directionOf(word)} translate="no">
        {isEnglish
          ? drawWords(word, marks, chunks)
          : stretches.map(({ text, isFocus }, index) => (
              <span key={index} data-part={isFocus ? 'focus' : undefined}>
                {text}
              </span>
            ))}
      </span>
    </span>
  );
});

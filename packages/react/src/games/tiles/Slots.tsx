import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { WordEntry } from '@learn-em/core';
import { directionOf, graphemes, slotsOf, type Slot, type TilesState } from '@learn-em/core/internal';
import { FocusedWord } from '../../board/FocusedWord';
import { useChunks } from '../../sounds/useChunks';
import { joinedText } from '../../word/joining';
import type { TilesMessages } from './messages';
import { letterNames } from './tile-names';

/** Rough widths in ems, from which the word is sized to its room. */
const LETTER_WIDTH = 0.6;
const TILE_EDGES = 0.65;
const CHUNK_GAP = 0.35;

type SlotsProps = {
  state: TilesState;
  entry: WordEntry;
  language: string;
  messages: TilesMessages;
  /** Shows the word whole, in place of the slots. */
  isShown: boolean;
};

/** The word for a screen reader: whole while it is on show, or else as far as it is built. */
export function describeWord({ state, entry, messages, isShown }: Omit<SlotsProps, 'language'>): string {
  const texts = isShown ? [entry.word] : slotsOf(state).map(({ text }) => text);
  return messages.wordSoFar(texts.flatMap((text) => (text ? letterNames(text, messages) : messages.blank)));
}

/** Which stretch of a split digraph's arc lies under a slot. */
function arcUnder(slots: readonly Slot[], index: number): string | undefined {
  const end = slots.findIndex(({ joins }, at) => joins !== undefined && joins <= index && index <= at);
  if (end < 0) return undefined;
  return index === end ? 'end' : index === slots[end]?.joins ? 'start' : 'middle';
}

/** The word to look at, or its slots. A piece that is not yet laid is nowhere in them. */
export function Slots(props: SlotsProps): ReactElement {
  const { state, entry, language, isShown } = props;
  const slots = slotsOf(state);
  const cells = (state.deal?.pieces ?? []).map(({ text }) => ({ text, key: text }));
  const gaps = useChunks(entry.word, language).length * CHUNK_GAP;
  const edges = isShown ? TILE_EDGES + gaps : slots.length * TILE_EDGES;
  const width = graphemes(entry.word).length * LETTER_WIDTH + edges;
  if (!isShown && slots.length === 0) return <div className="le-slots" />;

  const content: ReactNode = isShown ? (
    <span className="le-card le-shown">
      <FocusedWord {...{ entry, language }} Focus="u" />
    </span>
  ) : (
    slots.map(({ text, state: filled }, index) => (
      <span
        key={index}
        className="le-slot"
        data-part="cell"
        data-state={filled}
        data-arc={arcUnder(slots, index)}
      >
        <span>{text && joinedText(cells, index, () => false)}</span>
      </span>
    ))
  );

  return (
    <div
      className="le-slots"
      data-part="word"
      role="img"
      aria-label={describeWord(props)}
      style={{ '--le-width': width } as CSSProperties}
    >
      <div lang={language} dir={directionOf(entry.word)} translate="no">
        {content}
      </div>
    </div>
  );
}

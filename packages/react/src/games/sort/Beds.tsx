import type { CSSProperties, ReactElement } from 'react';
import type { SortBed, WordEntry } from '@learn-em/core';
import { isPlanted, type SortRound } from '@learn-em/core/internal';
import { Bed, digitFor, type BedState } from './Bed';
import { HearButton } from './HearButton';
import { sortMessages, type SortMessages } from './messages';

type BedsProps = {
  beds: readonly SortBed[];
  planted: readonly WordEntry[][];
  round: SortRound;
  /** The bed that a word is being dragged over. */
  target: number | undefined;
  messages: SortMessages;
  onChoose: (at: number) => void;
  onHear?: (bed: SortBed) => void;
};

function stateOf(round: SortRound, at: number): BedState {
  if (at !== round.home) return round.chosen.includes(at) && !isPlanted(round) ? 'wrong' : 'open';
  return isPlanted(round) ? 'correct' : round.chosen.length > 0 ? 'home' : 'open';
}

/** How many beds stand side by side, on a phone and on anything wider. Up to five share one wide row. */
function layoutFor(beds: number): { 'data-beds': 'few' | 'some' | 'many'; style: CSSProperties } {
  const columns = {
    '--le-narrow': beds === 3 || beds > 8 ? 3 : 2,
    '--le-wide': Math.ceil(beds / Math.ceil(beds / 5)),
  };
  return { 'data-beds': beds > 5 ? 'many' : beds > 3 ? 'some' : 'few', style: columns as CSSProperties };
}

/** The lawn. Its beds run left to right in every language, so that each stays where the class sees it. */
export function Beds({ beds, planted, round, target, messages, onChoose, onHear }: BedsProps): ReactElement {
  const { sortHearBed = sortMessages.sortHearBed } = messages;
  return (
    <div
      role="group"
      aria-label={messages.sortBedsLabel}
      className="le-beds"
      data-part="beds"
      dir="ltr"
      {...layoutFor(beds.length)}
    >
      {beds.map((bed, at) => (
        <div key={bed.name} className="le-plot">
          <Bed
            name={bed.name}
            at={at}
            language={round.language}
            planted={planted[at] ?? []}
            state={stateOf(round, at)}
            isDisabled={isPlanted(round) || round.chosen.includes(at)}
            isTarget={target === at}
            onChoose={() => onChoose(at)}
          />
          {onHear && (
            <HearButton
              part="hear-bed"
              label={sortHearBed(bed.name)}
              digit={digitFor(at)}
              onClick={() => onHear(bed)}
            />
          )}
        </div>
      ))}
    </div>
  );
}

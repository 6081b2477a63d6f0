import type { ReactElement } from 'react';
import type { WordEntry } from '@learn-em/core';
import { FocusedWord } from '../../board/FocusedWord';
import { Icon } from '../../frame/Icon';
import { Unbroken } from '../../frame/Unbroken';
import { BedFlower } from './BedFlower';
import { BedVisitor } from './BedVisitor';

/** `home` is the word's own bed, pointed out after a wrong one. */
export type BedState = 'open' | 'wrong' | 'home' | 'correct';

const SIGNS: Partial<Record<BedState, string>> = {
  wrong: 'M6 6l12 12M18 6L6 18',
  home: 'M12 4v15M5 12l7 7 7-7',
  correct: 'M4 13l5 5L20 7',
};

/** More would not fit along a bed. */
const MOST_FLOWERS = 8;

/** The beds that a digit can choose. */
const NUMBERED_BEDS = 9;

export const digitFor = (at: number): string | undefined => (at < NUMBERED_BEDS ? `${at + 1}` : undefined);

type BedProps = {
  name: string;
  at: number;
  /** The words sorted into it so far, oldest first. */
  planted: readonly WordEntry[];
  language: string;
  state: BedState;
  isDisabled: boolean;
  /** A word is being dragged over it. */
  isTarget: boolean;
  onChoose: () => void;
};

/** One flower bed: a button that shows its name, and a flower and a label for each of its words. */
export function Bed({ name, at, planted, language, state, ...props }: BedProps): ReactElement {
  const sign = SIGNS[state];
  const digit = digitFor(at);
  return (
    <button
      type="button"
      className="le-bed"
      data-part="group"
      data-group={name}
      data-state={state}
      data-target={props.isTarget ? '' : undefined}
      aria-disabled={props.isDisabled || undefined}
      aria-keyshortcuts={digit}
      onClick={props.onChoose}
    >
      <span className="le-plank">
        {digit && <kbd aria-hidden="true">{digit}</kbd>}
        <bdi lang={language} translate="no" data-part="group-name">
          <Unbroken>{name}</Unbroken>
        </bdi>
      </span>
      <span className="le-earth" lang={language} translate="no">
        {/* The newest comes first, since a crowded bed hides the rest. */}
        {[...planted].reverse().map((entry) => (
          <bdi key={entry.word} data-part="planted">
            <span className="le-unseen">, </span>
            {entry.emoji && <span aria-hidden="true" data-picture={entry.emoji} />}
            <FocusedWord entry={entry} />
          </bdi>
        ))}
      </span>
      <span className="le-blooms" aria-hidden="true">
        {planted.slice(-MOST_FLOWERS).map(({ word }) => (
          <BedFlower key={word} />
        ))}
      </span>
      <BedVisitor at={at} />
      {sign && (
        <span className="le-bed-sign">
          <Icon path={sign} />
        </span>
      )}
    </button>
  );
}

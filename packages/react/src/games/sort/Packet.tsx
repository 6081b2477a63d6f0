import type { CSSProperties, MouseEvent, ReactElement } from 'react';
import { directionOf, isPlanted, lettersOf, type SortRound } from '@learn-em/core/internal';
import { FocusedWord } from '../../board/FocusedWord';
import { focusWithin } from '../../frame/focus';
import { useChunks } from '../../sounds/useChunks';
import { Chunks } from '../../word/Chunks';
import { Translation, translationOf } from '../../word/Translation';
import type { SortMessages } from './messages';
import type { Drag } from './useDrag';

/** The room that a chunk's gap and the translation's button take, in letters. */
const [GAP_CELLS, BUTTON_CELLS] = [0.6, 2];

type PacketProps = { round: SortRound; messages: SortMessages; handle: Drag['handle'] };

/** The translation's button hands focus to the game's root, which is outside the board and its keys. */
function keepKeys({ currentTarget, detail }: MouseEvent<HTMLElement>): void {
  if (detail > 0) focusWithin(currentTarget, '[data-part=word]');
}

/** The word to sort, with its picture, on a seed packet. Its focus would give the bed away, so it waits for a choice. */
export function Packet({ round, messages, handle }: PacketProps): ReactElement {
  const { entry, language, chosen } = round;
  const { word, emoji } = entry;
  const cells =
    lettersOf(word, language).length +
    useChunks(word, language).length * GAP_CELLS +
    (translationOf(entry, true) ? BUTTON_CELLS : 0);
  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions, jsx-a11y/click-events-have-key-events -- it only moves focus after a tap
    <div className="le-packet-space" style={{ '--le-cells': cells } as CSSProperties} onClick={keepKeys}>
      <p key={word} className="le-packet" dir={directionOf(word)} data-done={isPlanted(round)} {...handle}>
        {emoji && <span aria-hidden="true">{emoji}</span>}
        <span data-part="word" tabIndex={-1} lang={language} dir={directionOf(word)} translate="no">
          {chosen.length === 0 ? (
            <Chunks {...{ word, language }} />
          ) : (
            <FocusedWord {...{ entry, language }} />
          )}
        </span>
      </p>
      <Translation {...{ entry, messages }} revealed />
    </div>
  );
}

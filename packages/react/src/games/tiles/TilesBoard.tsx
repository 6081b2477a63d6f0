import { forwardRef, useImperativeHandle, useRef, type ComponentType, type KeyboardEvent } from 'react';
import { GameFrame } from '../../frame/GameFrame';
import type { CommonProps } from '../../frame/props';
import { useKeptFocus } from '../../frame/useKeptFocus';
import { useMessages } from '../../messages/useMessages';
import { useSettings } from '../../provider/useSettings';
import { useChime } from '../../speech/useChime';
import type { FigureProps } from '../flower/figure-props';
import { Building } from './Building';
import { TILES_DEFAULTS, type TilesMessages } from './messages';
import { moveAmongTiles } from './Tray';
import { useCue } from './useCue';
import { useTiles, type TilesOptions } from './useTiles';

export type TilesBoardProps = CommonProps<TilesMessages> & {
  /** A component of your own in place of the caterpillar. Its `petals` are the tiles laid. */
  figure?: ComponentType<FigureProps>;
  /** Says each word aloud, where the device has a voice for its language. The default is `true`. */
  speak?: boolean;
  /** Takes focus on mount, so that Enter brings out the tiles. */
  autoFocus?: boolean;
};

type Props = TilesBoardProps & TilesOptions & { onNext: () => void };

/** Takes a word through its steps: see or hear it, build it, and move on. */
export const TilesBoard = /* @__PURE__ */ forwardRef<HTMLDivElement, Props>(function TilesBoard(props, ref) {
  const { entry, figure, language, speak = true, onNext } = props;
  const messages = useMessages(TILES_DEFAULTS, props.messages);
  const settings = useSettings(props.settings);
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
  const tiles = useTiles(props, useChime(settings));
  const cue = useCue(root, tiles.state, { entry, language, speak, settings });
  const { step, isComing } = cue;
  useKeptFocus(root, `${step} ${entry.word}`, '[data-part=cover],[data-part=tiles],[data-part=next]');

  function cover(): void {
    // An iPad speaks only after a tap.
    if (!tiles.state.deal) cue.speech.dictate();
    tiles.cover(cue.isShown);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (step === 'building') return moveAmongTiles(event, language);
    if (isComing || event.key !== 'Enter' || event.repeat || event.target !== root.current) return;
    // Focus is about to move to a button, which the same press must not go on to click.
    event.preventDefault();
    if (step === 'built') onNext();
    else cover();
  }

  return (
    <GameFrame
      ref={root}
      host={props}
      game="tiles"
      status={step === 'built' ? 'won' : 'playing'}
      label={messages.tilesGame}
      lang={messages.language}
      autoFocus={props.autoFocus}
      onKeyDown={onKeyDown}
    >
      <Building {...{ tiles, cue, figure, entry, language, messages, onNext }} onCover={cover} />
    </GameFrame>
  );
});

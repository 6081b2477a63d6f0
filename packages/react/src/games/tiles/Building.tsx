import type { ReactElement } from 'react';
import type { WordEntry } from '@learn-em/core';
import { tilesToLay } from '@learn-em/core/internal';
import { Character, type FigureOption } from '../../board/Character';
import { Button } from '../../frame/Button';
import { Icon } from '../../frame/Icon';
import { EYE, TILES } from '../../frame/icons';
import { NextButton } from '../../frame/NextButton';
import { classes } from '../../frame/props';
import { Text } from '../../frame/Text';
import { Scene } from '../../garden/Scene';
import { SpeakButtons } from '../../speech/SpeakButtons';
import { Clue } from '../../word/Clue';
import { Caterpillar } from './Caterpillar';
import type { TilesMessages } from './messages';
import { News } from './News';
import { ReadTiles } from './ReadTiles';
import { Slots } from './Slots';
import { Tray } from './Tray';
import type { Cue } from './useCue';
import type { Tiles } from './useTiles';

type BuildingProps = FigureOption & {
  tiles: Tiles;
  cue: Cue;
  entry: WordEntry;
  language: string;
  messages: TilesMessages;
  onCover: () => void;
  onNext: () => void;
};

/** With more tiles than this, a phone's picture gives up some room to the tray. */
const FEW_TILES = 12;

/** The screen on which a word is built. */
export function Building({
  tiles,
  cue,
  figure,
  entry,
  language,
  messages,
  onCover,
  onNext,
}: BuildingProps): ReactElement {
  const { state, event, moves } = tiles;
  const { step, isShown, isComing, speech } = cue;
  const laid = state.laid.length;
  // Before the deal, the number of tiles is unknown.
  const needed = laid + tilesToLay(state).length || 1;
  const isCrowded = (state.deal?.tiles.length ?? 0) > FEW_TILES;
  const reaction = step === 'building' && event ? (event.kind === 'correct' ? 'pleased' : 'puzzled') : 'calm';
  const isLooking = step === 'looking';
  const { isDealing } = tiles;
  const news = { state, event, moves, entry, language, messages, isLooking, isShown, isDealing, isComing };

  return (
    <>
      <Scene className={classes('le-tiles', isCrowded && 'le-tiles-crowded')}>
        <Character
          figure={figure}
          petals={laid}
          maxPetals={needed}
          status={step === 'built' ? 'won' : 'playing'}
          mood={reaction === 'puzzled' ? 'surprised' : reaction}
        >
          <Caterpillar mood={step === 'built' ? 'joyful' : reaction} grown={laid / needed} />
        </Character>
        <div className="le-tiles-clue">
          <Clue {...{ entry, language, messages }} revealed={step === 'built'} />
        </div>
        <Slots {...{ state, entry, language, messages, isShown }} />
        <News {...news} />
        <div className="le-row le-tiles-actions" data-part="actions">
          <ReadTiles {...news} isDictated={speech.canSpeak} />
          <SpeakButtons speech={speech} messages={messages} />
          {step === 'building' && (
            <button
              type="button"
              className="le-button"
              data-part="hint"
              title={messages.tilesPeek}
              onClick={tiles.look}
            >
              <Icon path={EYE} />
              <Text>{messages.tilesPeek}</Text>
            </button>
          )}
        </div>
      </Scene>
      <div className="le-soil le-tiles-soil" data-part="soil">
        {isLooking && !isComing && (
          <Button part="cover" icon={TILES} isPrimary onClick={onCover}>
            {messages.tilesCover}
          </Button>
        )}
        {step === 'building' && (
          <Tray {...{ state, language, messages }} word={entry.word} onLay={tiles.lay} />
        )}
        {step === 'built' && <NextButton label={messages.next} onClick={onNext} />}
      </div>
    </>
  );
}

import type { ReactElement } from 'react';
import { Character, type FigureOption } from '../../board/Character';
import { Text } from '../../frame/Text';
import { Scene } from '../../garden/Scene';
import { Caterpillar } from './Caterpillar';
import type { TilesMessages } from './messages';

/** The game with no word, at its full size, so that nothing moves when one comes. */
export function Waiting({ figure, messages }: FigureOption & { messages: TilesMessages }): ReactElement {
  return (
    <>
      <Scene className="le-tiles">
        <Character figure={figure}>
          <Caterpillar mood="calm" grown={0} />
        </Character>
        <div className="le-tiles-clue" />
        <div className="le-slots" />
        {messages.loading && (
          <p role="status" className="le-card le-tiles-says">
            <Text>{messages.loading}</Text>
          </p>
        )}
        <div className="le-tiles-actions" />
      </Scene>
      <div className="le-soil le-tiles-soil" data-part="soil" />
    </>
  );
}

import type { ReactElement } from 'react';
import { Character, type FigureOption } from '../../board/Character';
import { Text } from '../../frame/Text';
import { Scene } from '../../garden/Scene';
import { ReadAloud } from '../../speech/ReadAloud';
import { Hedgehog } from './Hedgehog';
import { sortMessages, type SortMessages } from './messages';

/** Stands in for the beds, when a list has fewer than two. */
export function NothingToSort({
  figure,
  messages,
}: FigureOption & { messages?: Partial<SortMessages> }): ReactElement {
  const text = messages?.sortNothing ?? sortMessages.sortNothing;
  return (
    <Scene className="le-no-beds">
      <p role="alert" className="le-card" data-part="problem">
        <Text>{text}</Text>
      </p>
      <ReadAloud phrases={[text]} messages={messages} />
      <Character figure={figure}>
        <Hedgehog mood="surprised" />
      </Character>
    </Scene>
  );
}

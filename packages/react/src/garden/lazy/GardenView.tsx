import { useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { WordStanding } from '@learn-em/core';
import { countPlanted, hasAllSunsOf, rewardsOf, type Tending } from '@learn-em/core/internal';
import { Button } from '../../frame/Button';
import { NEW_FACE, TICK } from '../../frame/icons';
import { LiveRegion } from '../../frame/LiveRegion';
import { Text } from '../../frame/Text';
import { ReadAloud } from '../../speech/ReadAloud';
import { useReadAloud } from '../../speech/useReadAloud';
import type { GardenMessages } from '../messages';
import type { GardenProps } from '../props';
import { Backdrop } from './Backdrop';
import { NEWCOMERS_SHOWN, PlantChoice, Welcome } from './Gifts';
import { plantName, visitorName } from './names';
import { NextReward, nextSentences } from './NextReward';
import { Spots } from './Spots';
import { useArrivals } from './useArrivals';
import type { KeptGarden } from './useGardenRecord';
import { useNextFocus } from './useNextFocus';
import { usePlanting } from './usePlanting';
import { Visitors } from './Visitors';
import { noteOnBeds, WordBeds } from './WordBeds';

type GardenViewProps = Pick<GardenProps, 'hideWords' | 'onKeep' | 'children'> & {
  garden: KeptGarden;
  words: readonly WordStanding[];
  tending: Tending;
  day: string;
  messages: GardenMessages;
};

export function GardenView({
  garden,
  words,
  tending: { watered, hasResting },
  day,
  hideWords,
  onKeep,
  messages,
  children,
}: GardenViewProps): ReactElement {
  const rewards = rewardsOf(garden.record);
  const [arrivals, finishWelcome] = useArrivals(rewards.newcomers, garden.change);
  const planting = usePlanting(garden);
  const { held, putDown } = planting;
  const isChoosing = rewards.choices > 0 && arrivals.length === 0 && !held;
  const page = useRef<HTMLDivElement>(null);
  const focusNext = useNextFocus(page);
  const { read } = useReadAloud({ phrases: [], messages });

  /** What she is being told or asked just now. */
  function latest(): string[] {
    if (held) return [plantName(held, messages), messages.gardenWhere];
    if (arrivals.length > 0) {
      const names = arrivals.slice(-NEWCOMERS_SHOWN).map((one) => visitorName(one, messages));
      return [messages.gardenNewcomers(arrivals.length), ...names];
    }
    if (isChoosing) return [messages.gardenChoose, ...rewards.offered.map((one) => plantName(one, messages))];
    return putDown ? [messages.gardenPlanted] : [];
  }

  function letGo(): void {
    planting.letGo();
    focusNext(`[data-part=spot][data-kind=${held}]`);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !held) return;
    // A dialog round the garden would close as well.
    event.preventDefault();
    letGo();
  }

  const news = latest();
  const next = nextSentences(rewards, { hasAllSuns: hasAllSunsOf(garden.record, day), hasResting }, messages);
  const bedNote = noteOnBeds({ words, watered, day, hideWords, messages });
  const guestNote = onKeep && words.length + countPlanted(garden.record) > 0 && messages.gardenGuest;
  const warning = garden.status === 'failed' ? messages.notKept : guestNote;
  const notes = [bedNote || [], warning || []].flat();
  return (
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions -- Escape comes up from the buttons inside.
    <div ref={page} onKeyDown={onKeyDown}>
      <div className="le-garden-top" data-gift={arrivals.length > 0 || isChoosing ? '' : undefined}>
        <div className="le-row">
          <h2>
            <Text>{messages.gardenTitle}</Text>
          </h2>
          {children}
        </div>
        <NextReward rewards={rewards} sentences={next}>
          <ReadAloud
            phrases={[...news, ...next, ...notes]}
            news={news.length > 0 ? news : next}
            messages={messages}
          />
        </NextReward>
      </div>
      {arrivals.length > 0 && (
        <Welcome
          newcomers={arrivals}
          messages={messages}
          onDone={() => {
            finishWelcome();
            focusNext(`[data-part=plant-choice] button, [data-visitor=${arrivals[arrivals.length - 1]}]`);
          }}
        />
      )}
      {isChoosing && (
        <PlantChoice
          offered={rewards.offered}
          messages={messages}
          onChoose={(kind) => {
            planting.choose(kind);
            focusNext(`[data-part=spot][data-kind=${kind}]`);
          }}
        />
      )}
      <div className="le-garden-picture" data-part="scene" data-holding={held}>
        <Backdrop />
        <Spots spots={planting.spots} onPress={planting.press} {...{ words, held, messages }} />
        {held && (
          <div className="le-card le-row le-holding" data-part="holding">
            <Text>{messages.gardenWhere}</Text>
            <Button part="leave-here" icon={TICK} isPrimary onClick={letGo}>
              {messages.gardenLeaveHere}
            </Button>
          </div>
        )}
        <Visitors
          areWaiting={!!held}
          newcomers={arrivals}
          say={(name) => read([name])}
          {...{ rewards, messages }}
        />
      </div>
      <div className="le-garden-lawn">
        {warning && (
          <div className="le-card le-row" data-part="garden-warning">
            <Text>{warning}</Text>
            {onKeep && garden.status !== 'failed' && (
              <Button part="keep-this-garden" icon={NEW_FACE} onClick={onKeep}>
                {messages.keepGarden}
              </Button>
            )}
          </div>
        )}
        {bedNote && (
          <p className="le-card">
            <Text>{bedNote}</Text>
          </p>
        )}
        <WordBeds {...{ words, watered, day, hideWords, messages }} />
      </div>
      <div className="le-soil" data-part="soil" />
      <LiveRegion id={news.join()}>{news.join(' ')}</LiveRegion>
    </div>
  );
}

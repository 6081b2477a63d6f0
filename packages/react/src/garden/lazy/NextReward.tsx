import type { ReactElement, ReactNode } from 'react';
import type { Rewards } from '@learn-em/core/internal';
import { Text } from '../../frame/Text';
import type { GardenMessages } from '../messages';
import { Drawing } from './Drawing';
import { Sun } from './Sun';

const SENTENCES = {
  visitor: 'gardenNextVisitor',
  friend: 'gardenNextFriend',
  plant: 'gardenNextPlant',
} as const;

/** What comes next, and what brings it. */
export function nextSentences(
  { next }: Rewards,
  today: { hasAllSuns: boolean; hasResting: boolean },
  messages: GardenMessages,
): string[] {
  if (!next) return [messages.gardenComplete];
  const howToEarn = today.hasResting ? messages.gardenGrowTomorrow : messages.gardenHowToEarn;
  return [
    messages[SENTENCES[next.reward.kind]](next.needs - next.has),
    today.hasAllSuns ? messages.gardenAllSunsToday : howToEarn,
  ];
}

type NextRewardProps = { rewards: Rewards; sentences: string[]; children: ReactNode };

/** The shadow of her next reward, with a sun for each that it takes. */
export function NextReward({
  rewards: { next, offered },
  sentences,
  children,
}: NextRewardProps): ReactElement {
  const shadow = next && (next.reward.kind === 'plant' ? offered[0] : next.reward.visitor);
  return (
    <div className="le-card le-next-reward" data-part="next-reward">
      {shadow && <Drawing of={shadow} className="le-art-silhouette" />}
      <div className="le-suns">
        {Array.from({ length: next?.needs ?? 0 }, (_, index) => (
          <Sun key={index} isToCome={index >= (next?.has ?? 0)} />
        ))}
      </div>
      {children}
      <p>
        {sentences.map((sentence) => (
          <Text key={sentence}>{`${sentence} `}</Text>
        ))}
      </p>
    </div>
  );
}

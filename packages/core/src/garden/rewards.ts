import { dayNumber } from '../progress/days';
import { countSuns } from './earn';
import { ladder, PLANT_KINDS, type PlantKind, type Reward, type Visitor } from './ladder';
import { SUNS_A_DAY, type GardenRecord } from './record';

const KINDS_OFFERED = 3;

export type NextReward = {
  reward: Reward;
  /** The suns that she has won since the last reward, and those that this one takes. */
  has: number;
  needs: number;
};

export type Rewards = {
  visitors: Visitor[];
  /** The visitors who have brought a friend. */
  friends: Visitor[];
  /** The visitors and friends that she has not yet been shown. */
  newcomers: Visitor[];
  /** The kinds that her next plant is chosen from, and how many choices are waiting. */
  offered: PlantKind[];
  choices: number;
  /** Missing once she has everything. */
  next: NextReward | undefined;
};

function earnedBy(record: GardenRecord): Reward[] {
  const suns = countSuns(record);
  return ladder().filter((reward) => reward.suns <= suns);
}

function visitorsIn(rewards: readonly Reward[], kind?: Reward['kind']): Visitor[] {
  return rewards.flatMap((one) =>
    one.kind !== 'plant' && one.kind === (kind ?? one.kind) ? one.visitor : [],
  );
}

/** What a record's suns have brought, and what they bring next. */
export function rewardsOf(record: GardenRecord): Rewards {
  const all = ladder();
  const earned = earnedBy(record);
  const suns = countSuns(record);
  const unchosen = PLANT_KINDS.filter((kind) => !record.plants[kind]);
  // Two devices can each spend the same choice. Both plants stay, and the next plant is not promised again.
  const spent = all.filter(({ kind }) => kind === 'plant').slice(0, PLANT_KINDS.length - unchosen.length);
  const reward = all.slice(earned.length).find((one) => !spent.includes(one));
  const from = earned[earned.length - 1]?.suns ?? 0;
  return {
    visitors: visitorsIn(earned, 'visitor'),
    friends: visitorsIn(earned, 'friend'),
    newcomers: [...new Set(visitorsIn(earned.slice(record.welcomed)))],
    offered: unchosen.slice(0, KINDS_OFFERED),
    choices: Math.max(0, earned.filter(({ kind }) => kind === 'plant').length - spent.length),
    next: reward && { reward, has: suns - from, needs: reward.suns - from },
  };
}

/** The record once she has been shown everyone who has come. */
export function welcome(record: GardenRecord): GardenRecord {
  return { ...record, welcomed: Math.max(record.welcomed, earnedBy(record).length) };
}

export function hasAllSunsOf(record: GardenRecord, day: string): boolean {
  return (record.suns[dayNumber(day)] ?? 0) >= SUNS_A_DAY;
}

import { PLANT_KINDS, type PlantKind } from './ladder';
import { mergeGardenRecords, type GardenRecord, type Planting } from './record';
import { rewardsOf } from './rewards';

/** A few more than there are kinds, so that there is always somewhere to move to. */
export const SPOTS = 18;

/** What stands on each spot. Where two devices filled the same one, the earlier plant takes the next that is free. */
export function spotsOf({ plants }: GardenRecord): (PlantKind | undefined)[] {
  const spots = Array.from<PlantKind | undefined>({ length: SPOTS });
  const latestFirst = PLANT_KINDS.flatMap((kind) => {
    const [spot, move = 0] = plants[kind] ?? [];
    return spot === undefined ? [] : { kind, spot: spot % SPOTS, move };
  }).sort((a, b) => b.move - a.move);
  const crowdedOut = latestFirst.filter(({ kind, spot }) => (spots[spot] ??= kind) !== kind);
  for (const { kind, spot } of crowdedOut) {
    const after = spots.indexOf(undefined, spot);
    spots[after < 0 ? spots.indexOf(undefined) : after] = kind;
  }
  return spots;
}

/** Puts a plant on a spot, and whatever stood there where it came from. One that she has not earned changes nothing. */
export function placePlant(record: GardenRecord, kind: PlantKind, spot: number): GardenRecord {
  const spots = spotsOf(record);
  const from = spots.indexOf(kind);
  if (from === spot || (from < 0 && rewardsOf(record).choices === 0)) return record;

  const wanted = [...spots];
  wanted[from < 0 ? spots.indexOf(undefined) : from] = spots[spot];
  wanted[spot] = kind;
  const move = Math.max(0, ...Object.values(record.plants).map(([, count]) => count)) + 1;
  // This includes any that was crowded out, which would otherwise jump back when its own spot came free.
  const moved = wanted.flatMap((one, at): [string, Planting][] =>
    one && record.plants[one]?.[0] !== at ? [[one, [at, move]]] : [],
  );
  return mergeGardenRecords(record, { ...record, plants: Object.fromEntries(moved) });
}

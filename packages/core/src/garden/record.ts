/** Where a plant of hers stands, and which of her moves put it there. Moves are counted, as clocks may be wrong. */
export type Planting = readonly [spot: number, move: number];

/**
 * What a garden holds beyond her progress: the most that it has ever shown, and her choices. It is versioned JSON.
 * Store it as it is, and treat its fields as opaque.
 */
export type GardenRecord = {
  readonly version: 1;
  /** The suns of each day, by the day's number. */
  readonly suns: Readonly<Record<string, number>>;
  /** For each day that is short of suns, the tags of the words that won them, so that other words add to them. */
  readonly winners?: Readonly<Record<string, string>>;
  /** For each growth from 0 to 5, the tags of the words that have reached it and no more, end to end. */
  readonly heights: readonly string[];
  /** By kind. One that this release does not know is kept. */
  readonly plants: Readonly<Record<string, Planting>>;
  /** How many rewards she has been shown. */
  readonly welcomed: number;
};

export const TAG_LENGTH = 6;

/** A short sitting earns them all, so that coming back counts for more than staying on. */
export const SUNS_A_DAY = 5;

function splitTags(tags: string): string[] {
  return Array.from({ length: tags.length / TAG_LENGTH }, (_, index) =>
    tags.slice(index * TAG_LENGTH, (index + 1) * TAG_LENGTH),
  );
}

export function emptyGardenRecord(): GardenRecord {
  return { version: 1, suns: {}, heights: [], plants: {}, welcomed: 0 };
}

/** The growth that each word has reached, by its tag. */
export function heightsOf(heights: readonly string[]): [tag: string, growth: number][] {
  return heights.flatMap((tags, growth) => splitTags(tags).map((tag): [string, number] => [tag, growth]));
}

/** How many words have ever been planted. A guest's record knows it after her words have gone. */
export function countPlanted({ heights }: GardenRecord): number {
  return heights.join('').length / TAG_LENGTH;
}

/** The greatest value for each key. They are in order of key, which makes equal records equal text. */
function greatest<Value>(
  entries: [string, Value][],
  compare: (a: Value, b: Value) => number,
): [string, Value][] {
  return [...new Map(entries.sort(([a, one], [b, other]) => (a < b ? -1 : +(a > b)) || compare(one, other)))];
}

const byNumber = (a: number, b: number): number => a - b;

export function packHeights(entries: [tag: string, growth: number][]): string[] {
  const heights: string[] = [];
  for (const [tag, growth] of greatest(entries, byNumber)) heights[growth] = (heights[growth] ?? '') + tag;
  return Array.from(heights, (tags = '') => tags);
}

/** A day has a sun for each word that either record names. Once it has them all, the words are not needed. */
function mergeSuns(a: GardenRecord, b: GardenRecord): Pick<GardenRecord, 'suns' | 'winners'> {
  const named = Object.keys({ ...a.winners, ...b.winners }).map((day) => {
    const tags = splitTags((a.winners?.[day] ?? '') + (b.winners?.[day] ?? ''));
    return { day, tags: [...new Set(tags)].sort() };
  });
  const counted = named.map(({ day, tags }): [string, number] => [day, Math.min(tags.length, SUNS_A_DAY)]);
  const suns = Object.fromEntries(
    greatest([...Object.entries(a.suns), ...Object.entries(b.suns), ...counted], byNumber),
  );
  const short = named.flatMap(({ day, tags }) =>
    (suns[day] ?? 0) < SUNS_A_DAY ? [[day, tags.join('')]] : [],
  );
  return short.length > 0 ? { suns, winners: Object.fromEntries(short.sort()) } : { suns };
}

/** Everything that either holds, with each plant where it was put last. Order and repetition make no difference. */
export function mergeGardenRecords(a: GardenRecord, b: GardenRecord): GardenRecord {
  const plants = [...Object.entries(a.plants), ...Object.entries(b.plants)];
  return {
    version: 1,
    ...mergeSuns(a, b),
    heights: packHeights([...heightsOf(a.heights), ...heightsOf(b.heights)]),
    plants: Object.fromEntries(greatest(plants, (one, other) => one[1] - other[1] || one[0] - other[0])),
    welcomed: Math.max(a.welcomed, b.welcomed),
  };
}

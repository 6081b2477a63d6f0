/** In order of arrival. A record counts the rewards that were welcomed, so add to the end only. */
export const VISITORS = [
  'bee',
  'ladybird',
  'butterfly',
  'snail',
  'robin',
  'hedgehog',
  'caterpillar',
  'frog',
  'bumblebee',
  'mouse',
  'blueTit',
  'dragonfly',
  'rabbit',
  'duck',
  'mole',
  'blueButterfly',
  'squirrel',
  'tortoise',
  'kingfisher',
  'owl',
  'fox',
  'badger',
  'deer',
  'peacock',
] as const;

/** In the order in which they are offered. */
export const PLANT_KINDS = [
  'daisy',
  'tulip',
  'sunflower',
  'strawberry',
  'bluebell',
  'poppy',
  'carrot',
  'lavender',
  'daffodil',
  'pumpkin',
  'toadstool',
  'rose',
  'cactus',
  'waterLily',
  'appleTree',
  'cherryTree',
] as const;

export type Visitor = (typeof VISITORS)[number];
export type PlantKind = (typeof PLANT_KINDS)[number];

/** A visitor, a plant of her choice, or a friend for a visitor who has come already. */
type Prize = { kind: 'visitor' | 'friend'; visitor: Visitor } | { kind: 'plant' };

/** `suns` is how many she needs in all. */
export type Reward = Prize & { suns: number };

/** The suns between the first rewards. One day's suns bring the first, and never the second. */
const FIRST_GAPS = [3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28];

/** Any more, and a child who plays twice a week would wait over a month. */
const LONGEST_GAP = 30;

/** Two plants for every three visitors, and then the friends, which are for a second year. */
function prizes(): Prize[] {
  return [
    ...VISITORS.flatMap((visitor, index): Prize[] =>
      index % 3 === 2 ? [{ kind: 'visitor', visitor }] : [{ kind: 'visitor', visitor }, { kind: 'plant' }],
    ),
    ...VISITORS.map((visitor): Prize => ({ kind: 'friend', visitor })),
  ];
}

/** Every reward, in order. */
export function ladder(): Reward[] {
  let suns = 0;
  return prizes().map((prize, index) => ({ ...prize, suns: (suns += FIRST_GAPS[index] ?? LONGEST_GAP) }));
}

import type { CSSProperties } from 'react';
import type { PlantKind, Visitor } from '@learn-em/core/internal';

/** The picture is laid out twice, wide and tall. Each is 1,000 across. */
export const HEIGHTS = { wide: 500, tall: 1560 };

/** Where something's feet are, in each. */
export type Place = readonly [wideX: number, wideY: number, tallX: number, tallY: number];

/** Each visitor's place, and its size, where the deer is 1. Those that perch are on something in the backdrop. */
export const VISITOR_PLACES: Record<Visitor, readonly [place: Place, size: number]> = {
  bee: [[480, 118, 570, 230], 0.48],
  butterfly: [[345, 92, 730, 180], 0.48],
  bumblebee: [[600, 84, 700, 350], 0.44],
  blueButterfly: [[715, 118, 900, 220], 0.44],
  dragonfly: [[800, 392, 730, 1330], 0.46],
  owl: [[146, 136, 255, 322], 0.58],
  blueTit: [[218, 130, 405, 308], 0.44],
  robin: [[400, 172, 550, 428], 0.48],
  kingfisher: [[950, 392, 915, 1345], 0.5],
  squirrel: [[150, 258, 85, 680], 0.58],
  rabbit: [[275, 256, 240, 690], 0.62],
  badger: [[495, 258, 400, 685], 0.66],
  fox: [[610, 258, 570, 690], 0.72],
  deer: [[735, 256, 740, 680], 0.92],
  peacock: [[925, 322, 890, 720], 0.86],
  hedgehog: [[330, 488, 250, 1350], 0.56],
  ladybird: [[520, 484, 410, 1345], 0.38],
  snail: [[150, 484, 90, 1345], 0.42],
  caterpillar: [[425, 488, 560, 1340], 0.42],
  mouse: [[55, 486, 75, 1515], 0.45],
  mole: [[240, 486, 225, 1520], 0.5],
  tortoise: [[620, 488, 385, 1520], 0.58],
  frog: [[770, 468, 610, 1495], 0.5],
  duck: [[875, 474, 785, 1510], 0.58],
};

const PLANT_SIZES: Partial<Record<PlantKind, number>> = {
  sunflower: 0.8,
  rose: 0.7,
  appleTree: 0.8,
  cherryTree: 0.8,
};

export const sizeOfPlant = (kind: PlantKind): number => PLANT_SIZES[kind] ?? 0.6;

/** Two rows in the wide picture, and three in the tall. */
export function placeOfSpot(spot: number): Place {
  const [x, y] = spot < 10 ? [58 + spot * 84, 332] : [85 + (spot - 10) * 84, 412];
  const row = Math.floor(spot / 6);
  return [x, y, 92 + (spot % 6) * 160 + (row % 2) * 16, 880 + row * 155];
}

/** From the middle outwards, so that a young garden looks planted. */
export const FILLING_ORDER = [9, 8, 3, 14, 2, 15, 4, 13, 7, 10, 1, 16, 5, 12, 6, 11, 0, 17];

/** The variables by which picture.css puts something in its place. */
export function standing([wideX, wideY, tallX, tallY]: Place, size: number): CSSProperties {
  return {
    '--wide-x': wideX,
    '--wide-y': wideY,
    '--tall-x': tallX,
    '--tall-y': tallY,
    '--size': size,
  } as CSSProperties;
}

import { Bluebell, Daffodil, Tulip } from './plants/bulbs';
import { Cactus } from './plants/Cactus';
import { Carrot, Pumpkin, Strawberry } from './plants/crops';
import { Daisy, Sunflower } from './plants/daisies';
import { Lavender } from './plants/Lavender';
import { Poppy } from './plants/Poppy';
import { Rose } from './plants/Rose';
import { Toadstool } from './plants/Toadstool';
import { AppleTree, CherryTree } from './plants/trees';
import { WaterLily } from './plants/WaterLily';
import { Badger } from './visitors/Badger';
import { Bee, Bumblebee } from './visitors/bees';
import { BlueTit, Duck, Kingfisher, Robin } from './visitors/birds';
import { BlueButterfly, Butterfly } from './visitors/butterflies';
import { Caterpillar } from './visitors/Caterpillar';
import { Deer } from './visitors/Deer';
import { Dragonfly } from './visitors/Dragonfly';
import { Fox } from './visitors/Fox';
import { Frog } from './visitors/Frog';
import { Hedgehog } from './visitors/Hedgehog';
import { Ladybird } from './visitors/Ladybird';
import { Mole } from './visitors/Mole';
import { Mouse } from './visitors/Mouse';
import { Owl } from './visitors/Owl';
import { Peacock } from './visitors/Peacock';
import { Rabbit } from './visitors/Rabbit';
import { Snail } from './visitors/Snail';
import { Squirrel } from './visitors/Squirrel';
import { Tortoise } from './visitors/Tortoise';

/** Each draws a `<g>` that fills a box of 100 by 100, with its feet at y = 100. The scene gives it its size. */
export const VISITOR_ART = {
  bee: Bee,
  ladybird: Ladybird,
  butterfly: Butterfly,
  snail: Snail,
  robin: Robin,
  hedgehog: Hedgehog,
  caterpillar: Caterpillar,
  frog: Frog,
  bumblebee: Bumblebee,
  mouse: Mouse,
  blueTit: BlueTit,
  dragonfly: Dragonfly,
  rabbit: Rabbit,
  duck: Duck,
  mole: Mole,
  blueButterfly: BlueButterfly,
  squirrel: Squirrel,
  tortoise: Tortoise,
  kingfisher: Kingfisher,
  owl: Owl,
  fox: Fox,
  badger: Badger,
  deer: Deer,
  peacock: Peacock,
} as const;

/** Drawn in the same box as the visitors. */
export const PLANT_ART = {
  daisy: Daisy,
  tulip: Tulip,
  sunflower: Sunflower,
  strawberry: Strawberry,
  bluebell: Bluebell,
  poppy: Poppy,
  carrot: Carrot,
  lavender: Lavender,
  daffodil: Daffodil,
  pumpkin: Pumpkin,
  toadstool: Toadstool,
  rose: Rose,
  cactus: Cactus,
  waterLily: WaterLily,
  appleTree: AppleTree,
  cherryTree: CherryTree,
} as const;

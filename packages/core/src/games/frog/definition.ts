import { yesOrNo, type GameDefinition } from '../definition';
import { commonOptions, movingOptions, type CommonOptions, type MovingOptions } from '../shared-options';

type OwnOptions = {
  /** Frog: a hit leaves a leaf. */
  gentle?: boolean;
};

export const frog = (): GameDefinition<CommonOptions & MovingOptions & OwnOptions> => ({
  title: 'Frog Crossing',
  about: 'Cross the road to the missing letter.',
  options: {
    ...commonOptions(),
    ...movingOptions(),
    gentle: yesOrNo('A bump leaves a leaf, not a splotch', true),
  },
  source: () => 'game',
});

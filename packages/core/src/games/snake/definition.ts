import type { GameDefinition } from '../definition';
import { commonOptions, movingOptions, type CommonOptions, type MovingOptions } from '../shared-options';

export const snake = (): GameDefinition<CommonOptions & MovingOptions> => ({
  title: 'Snake',
  about: 'Collect the letters in order.',
  options: { ...commonOptions(), ...movingOptions() },
  source: () => 'game',
});

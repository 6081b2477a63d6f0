import type { GameDefinition } from '../definition';
import { commonOptions, typingOptions, type CommonOptions, type TypingOptions } from '../shared-options';

export const practice = (): GameDefinition<CommonOptions & TypingOptions> => ({
  title: 'Practice',
  about: 'Look, say, cover, write, check.',
  options: { ...commonOptions({ speaks: true }), ...typingOptions() },
  source: () => 'recall',
});

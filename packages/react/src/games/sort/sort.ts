import { sortDefinition, startSortRound } from '@learn-em/core/internal';
import type { BoardGame } from '../../board/board-game';
import { bedsOf } from './beds-of';
import { SORT_DEFAULTS, type SortMessages } from './messages';
import { NothingToSort } from './NothingToSort';
import { SortBoard, type SortOptions } from './SortBoard';
import { SortWaiting } from './SortWaiting';

export const sort: BoardGame<SortMessages, SortOptions> = {
  name: 'sort',
  define: sortDefinition,
  defaultMessages: SORT_DEFAULTS,
  label: ({ sortGame }) => sortGame,
  Board: SortBoard,
  Waiting: SortWaiting,
  NoWords: NothingToSort,
  status({ list, entry, saved }) {
    const { chosen, home } = startSortRound(bedsOf(list.whole), entry, list.language, saved);
    return chosen.length === 0 ? 'playing' : chosen[0] === home ? 'won' : 'lost';
  },
};

import { browserStorage } from '../store/storage';
import { unsavedGardens } from '../store/unsaved-gardens';
import { announceChange, watchStorage } from '../store/watch';

/** What the garden shares with the rest of the page. It is handed down, as a script fetched by itself has its own. */
export const pageStore = { browserStorage, watchStorage, announceChange, unsavedGardens };

export type PageStore = typeof pageStore;

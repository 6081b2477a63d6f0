import type { Desk, DeskState } from './desk';
import { isWorkedOn } from './draft';
import { withRowsOf } from './edits';
import { dropList, keepEarlierVersion } from './shelf';

/** Whether the open list is a fresh paste, whose words could go on the end of the list that it put away. */
export function canAddToPutAway({ draft, putAway }: DeskState): boolean {
  const isFresh = draft.rows.length > 0 && !draft.isStale && !draft.file && !isWorkedOn(draft);
  return isFresh && !!putAway && draft.text !== putAway.text;
}

/** Moves the rows and not the text, since two texts joined together may not be read as they were apart. */
export function addToPutAway(desk: Desk): void {
  const { draft, putAway } = desk.state;
  const list = desk.lists().find(({ id }) => id === putAway?.id)?.draft;
  if (!list || !canAddToPutAway(desk.state)) return;
  desk.open(list);
  desk.change((old) => withRowsOf(old, draft), 'pasting');
  if (!keepEarlierVersion(draft)) return;
  dropList(draft.id);
  desk.forget(draft.id);
}

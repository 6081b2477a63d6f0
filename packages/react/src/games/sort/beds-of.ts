import { sortBeds, type SortBed, type WordList } from '@learn-em/core';

const known = /* @__PURE__ */ new WeakMap<WordList, SortBed[]>();

/** A list's beds, worked out once for the frame and the board, since a drag draws them on every move. */
export function bedsOf(list: WordList): SortBed[] {
  const beds = known.get(list) ?? sortBeds(list).beds;
  known.set(list, beds);
  return beds;
}

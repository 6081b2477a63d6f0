/** The items that share each key, in the order met. `Map.groupBy` is too new for school tablets. */
export function collect<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const sets = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const set = sets.get(key);
    if (set) set.push(item);
    else sets.set(key, [item]);
  }
  return sets;
}

/** An order that is the same in every locale. */
export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

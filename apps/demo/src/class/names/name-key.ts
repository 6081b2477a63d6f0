import { nameKey } from '@learn-em/core/classroom';

/** A name with its spacing mended, and without the invisible characters that pasting brings. */
export function tidyName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The name, or if it is taken the first free one of "Sam (2)", "Sam (3)" and so on. */
export function freeName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => nameKey(other.name)));
  let free = name;
  for (let count = 2; taken.has(nameKey(free)); count++) free = `${name} (${count})`;
  return free;
}

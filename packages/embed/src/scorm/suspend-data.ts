const DIGITS = '0123456789abcdefghijklmnopqrstuv';
const BITS = 5;

/**
 * `v1.LIST.COUNT.BITS`: whether each word so far was right, five words to a character. The longest list takes
 * about 2,000 characters, half of what any version allows, and none is one that a runtime would alter.
 */
export function toSuspendData(listId: string, marks: readonly boolean[]): string {
  let bits = '';
  for (let at = 0; at < marks.length; at += BITS) {
    bits += DIGITS[marks.slice(at, at + BITS).reduce((sum, mark, place) => sum + (Number(mark) << place), 0)];
  }
  return `v1.${listId}.${marks.length}.${bits}`;
}

/** The marks so far. There are none if the data is damaged, or the teacher has since changed the list. */
export function fromSuspendData(listId: string, data: string): boolean[] {
  const [, id, count, bits = ''] = /^v1\.(\w+)\.(\d+)\.([\da-v]*)$/.exec(data.trim()) ?? [];
  const length = Number(count);
  if (id !== listId || bits.length !== Math.ceil(length / BITS)) return [];
  return Array.from({ length }, (_, at) => {
    return ((DIGITS.indexOf(bits.charAt(Math.floor(at / BITS))) >> (at % BITS)) & 1) === 1;
  });
}

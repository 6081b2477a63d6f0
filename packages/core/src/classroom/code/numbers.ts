/** Text ends with this. Each of its UTF-16 units is one more than itself, so any string at all comes back whole. */
const END_OF_TEXT = 0;

/** A byte holds seven bits of a number, lowest first. The eighth says that more follow. */
const MORE = 128;

/** Writes whole numbers and text as bytes. */
export class NumberWriter {
  readonly bytes: number[] = [];

  count(value: number): void {
    let rest = value;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) this.bytes.push(MORE + (rest % MORE));
    this.bytes.push(rest);
  }

  /** A number that may be negative, and is usually small: 0, -1, 1 and -2 are written as 0, 1, 2 and 3. */
  step(value: number): void {
    this.count(value < 0 ? -2 * value - 1 : 2 * value);
  }

  text(text: string): void {
    for (let at = 0; at < text.length; at++) this.count(text.charCodeAt(at) + 1);
    this.count(END_OF_TEXT);
  }

  list<Item>(items: readonly Item[], write: (item: Item) => void): void {
    this.count(items.length);
    for (const item of items) write(item);
  }
}

/** Reads what `NumberWriter` wrote. It throws a `RangeError` for anything else. */
export class NumberReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  count(): number {
    for (let value = 0, unit = 1; unit <= Number.MAX_SAFE_INTEGER; unit *= MORE) {
      const byte = this.bytes[this.at++];
      if (byte === undefined) break;
      value += (byte % MORE) * unit;
      if (byte < MORE) return value;
    }
    throw new RangeError('A number has no end.');
  }

  step(): number {
    const value = this.count();
    return value % 2 ? -(value + 1) / 2 : value / 2;
  }

  text(): string {
    let text = '';
    for (let unit = this.count(); unit !== END_OF_TEXT; unit = this.count()) {
      text += String.fromCharCode(unit - 1);
    }
    return text;
  }

  /** The size of something whose every item takes at least a byte, so that a forged size costs no memory. */
  size(): number {
    const size = this.count();
    if (size > this.bytes.length - this.at) throw new RangeError('A list has no end.');
    return size;
  }

  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.size() }, () => read());
  }
}

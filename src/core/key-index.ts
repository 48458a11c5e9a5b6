/** Numbers distinct 32-bit keys 0, 1, 2… in order of arrival. A `Map` is many times slower and ends at 16 million. */
export class KeyIndex {
  size: number = 0;
  /** Pairs of key and number + 1, probed linearly. Only the first `mask + 1` cells are in use. */
  private slots: Int32Array = new Int32Array(0);
  private arrivals: Int32Array = new Int32Array(0);
  private mask: number = 0;
  private shift: number = 0;

  constructor(expected: number = 0) {
    this.clear(expected);
  }

  /** The keys so far, in order of arrival. Valid until the next change. */
  get keys(): Int32Array {
    return this.arrivals.subarray(0, this.size);
  }

  /** The key's number, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key) + 1]! - 1;
  }

  /** The key's number, which is new if the key is. */
  add(key: number): number {
    const slot = this.slotOf(key);
    const found = this.slots[slot + 1]!;
    if (found !== 0) return found - 1;
    const number = this.size++;
    this.arrivals[number] = key;
    this.slots[slot] = key;
    this.slots[slot + 1] = number + 1;
    if (number >= this.mask >> 2) this.grow();
    return number;
  }

  /** Forgets every key. Only as much memory as `expected` keys need is used again, so that it stays in the cache. */
  clear(expected: number): void {
    const bits = 33 - Math.clz32(Math.max(expected, 8));
    this.size = 0;
    this.shift = 32 - bits;
    this.mask = (2 << bits) - 1;
    if (this.slots.length > this.mask) {
      this.slots.fill(0, 0, this.mask + 1);
    } else {
      this.slots = new Int32Array(this.mask + 1);
      this.arrivals = new Int32Array(1 << (bits - 1));
    }
  }

  private slotOf(key: number): number {
    const { slots, mask } = this;
    let slot = (Math.imul(key, 0x9e3779b1) >>> this.shift) << 1;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const { keys } = this;
    this.clear(keys.length);
    for (let index = 0; index < keys.length; index++) this.add(keys[index]!);
  }
}

/** Finds each of these distinct keys' position. */
export function indexOfKeys(keys: Int32Array): KeyIndex {
  const index = new KeyIndex(keys.length);
  for (let at = 0; at < keys.length; at++) index.add(keys[at]!);
  return index;
}

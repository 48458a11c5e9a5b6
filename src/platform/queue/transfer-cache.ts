import type { BlobRef } from "./run-store.ts";

interface Entry<T> {
  readonly ref: BlobRef;
  readonly transfer: Promise<T>;
  idleFor: number;
}

/** Remembers transfers, so that bytes which many tasks use are sent only once. */
export class TransferCache<T> {
  private readonly entries = new Map<string, Entry<T>>();

  get(ref: BlobRef, start: () => Promise<T>): Promise<T> {
    let entry = this.entries.get(ref.id);
    if (!entry) {
      entry = { ref, transfer: start(), idleFor: 0 };
      this.entries.set(ref.id, entry);
      entry.transfer.catch(() => this.entries.delete(ref.id));
    }
    entry.idleFor = 0;
    return entry.transfer;
  }

  /** Counts one tick. Forgets and returns the entries that have now been unused for more than `most` ticks. */
  age(inUse: readonly BlobRef[], most: number): BlobRef[] {
    const used = new Set(inUse.map(({ id }) => id));
    for (const [id, entry] of this.entries) entry.idleFor = used.has(id) ? 0 : entry.idleFor + 1;
    const stale = [...this.entries.values()].filter(({ idleFor }) => idleFor > most).map(({ ref }) => ref);
    for (const { id } of stale) this.entries.delete(id);
    return stale;
  }
}

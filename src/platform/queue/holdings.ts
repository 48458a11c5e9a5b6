import type { Label } from "./vault.ts";

interface Holding<T> {
  readonly label: Label;
  readonly transfer: Promise<T>;
  idleFor: number;
}

/** Remembers transfers, so that bytes which many tasks use travel once, and forgets those that fall out of use. */
export class Holdings<T> {
  private readonly held = new Map<string, Holding<T>>();

  get(label: Label, start: () => Promise<T>): Promise<T> {
    let holding = this.held.get(label.id);
    if (!holding) {
      holding = { label, transfer: start(), idleFor: 0 };
      this.held.set(label.id, holding);
      holding.transfer.catch(() => this.held.delete(label.id));
    }
    holding.idleFor = 0;
    return holding.transfer;
  }

  /** Counts one pulse, and returns what has now been out of use for more than `most`. */
  age(inUse: readonly Label[], most: number): Label[] {
    const used = new Set(inUse.map(({ id }) => id));
    for (const [id, holding] of this.held) holding.idleFor = used.has(id) ? 0 : holding.idleFor + 1;
    const stale = [...this.held.values()].filter(({ idleFor }) => idleFor > most).map(({ label }) => label);
    for (const { id } of stale) this.held.delete(id);
    return stale;
  }
}

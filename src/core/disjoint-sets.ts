/** Finds which set an item belongs to, as sets are joined. */
export class DisjointSets {
  private readonly parents: Map<number, number> = new Map();

  find(item: number): number {
    let root = item;
    while (this.parents.has(root)) root = this.parents.get(root)!;
    for (let next = item; next !== root; ) {
      const parent = this.parents.get(next)!;
      this.parents.set(next, root);
      next = parent;
    }
    return root;
  }

  /** Tells whether the two were apart. */
  join(first: number, second: number): boolean {
    const [a, b] = [this.find(first), this.find(second)];
    if (a !== b) this.parents.set(Math.max(a, b), Math.min(a, b));
    return a !== b;
  }
}

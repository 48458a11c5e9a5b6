/** Keeps the values that were used most recently. A load that fails is tried again next time. */
export class LruCache<Value> {
  private readonly most: number;
  private readonly values: Map<string, Promise<Value>> = new Map();

  constructor(most: number) {
    this.most = most;
  }

  get(key: string, load: () => Promise<Value>): Promise<Value> {
    const value =
      this.values.get(key) ??
      load().catch((error: unknown) => {
        this.values.delete(key);
        throw error;
      });
    this.values.delete(key);
    this.values.set(key, value);
    if (this.values.size > this.most) this.values.delete(this.values.keys().next().value!);
    return value;
  }
}

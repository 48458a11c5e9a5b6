/** A client may send this many seconds' worth of requests at once. */
const BURST_SECONDS = 2;

/** A bucket for each client, which fills at a steady rate. */
export class RateLimit {
  readonly perSecond: number;
  private readonly buckets = new Map<string, { left: number; at: number }>();
  private sweptAt = 0;

  constructor(perSecond: number) {
    this.perSecond = perSecond;
  }

  admits(client: string, now: number = performance.now() / 1000): boolean {
    if (now - this.sweptAt > BURST_SECONDS) this.forgetFull(now);
    const most = BURST_SECONDS * this.perSecond;
    const bucket = this.buckets.get(client) ?? { left: most, at: now };
    const left = Math.min(most, bucket.left + (now - bucket.at) * this.perSecond);
    this.buckets.set(client, { left: left >= 1 ? left - 1 : left, at: now });
    return left >= 1;
  }

  private forgetFull(now: number): void {
    for (const [client, { at }] of this.buckets) if (now - at > BURST_SECONDS) this.buckets.delete(client);
    this.sweptAt = now;
  }
}

/** The timeouts of a queue. All but `tickMs` are counted in ticks, so a busy event loop does not use them up. */
export interface Timing {
  /** The time between heartbeats. */
  readonly tickMs: number;
  /** How long a worker may be silent before its tasks go to others. */
  readonly workerTimeout: number;
  /** How long to wait for the first answer of Redis, and then for a first worker. */
  readonly firstWait: number;
  /** How long to wait for Redis, or a worker, to come back. */
  readonly reconnectTimeout: number;
  /** How long a worker keeps the tasks and data of a client that has gone. */
  readonly clientTimeout: number;
  /** How long data that no task uses is kept. */
  readonly idle: number;
  /** How long Redis keeps what a silent client left. */
  readonly expiry: number;
}

export const defaultTiming: Timing = {
  tickMs: 1000,
  workerTimeout: 10,
  firstWait: 10,
  reconnectTimeout: 60,
  clientTimeout: 3,
  idle: 30,
  expiry: 60,
};

export function inSeconds(timing: Timing, wait: Exclude<keyof Timing, "tickMs">): string {
  return `${(timing[wait] * timing.tickMs) / 1000} s`;
}

/** Calls `work` at every tick, unless its last call is still under way. Returns a function that stops it. */
export function everyTick(
  { tickMs }: Timing,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): () => void {
  let isBusy = false;
  const timer = setInterval(async () => {
    if (isBusy) return;
    isBusy = true;
    await work().catch(onError);
    isBusy = false;
  }, tickMs);
  return () => clearInterval(timer);
}

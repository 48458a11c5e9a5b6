/** How patient the two ends of a queue are. All but `pulseMs` count pulses, so a busy event loop stops the clock. */
export interface Timing {
  /** Between signs of life. */
  readonly pulseMs: number;
  /** Until a silent worker is taken for dead, and its tasks go to others. */
  readonly workerSilence: number;
  /** For Redis's first answer, and then for a first worker. */
  readonly firstWait: number;
  /** For Redis, or a worker, to come back. */
  readonly patience: number;
  /** Until a worker drops the tasks and data of a client that has gone. */
  readonly clientSilence: number;
  /** Until data that no task uses is dropped. */
  readonly idle: number;
  /** Until Redis deletes what a silent client left. */
  readonly expiry: number;
}

export const defaultTiming: Timing = {
  pulseMs: 1000,
  workerSilence: 10,
  firstWait: 10,
  patience: 60,
  clientSilence: 3,
  idle: 30,
  expiry: 60,
};

export function inSeconds(timing: Timing, wait: Exclude<keyof Timing, "pulseMs">): string {
  return `${(timing[wait] * timing.pulseMs) / 1000} s`;
}

/** Calls `work` at every pulse, unless its last call is still under way. Returns a way to stop. */
export function everyPulse(
  { pulseMs }: Timing,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): () => void {
  let isBusy = false;
  const timer = setInterval(async () => {
    if (isBusy) return;
    isBusy = true;
    await work().catch(onError);
    isBusy = false;
  }, pulseMs);
  return () => clearInterval(timer);
}

import { availableParallelism } from "node:os";
import { InputError } from "../../core/errors.ts";
import { checkNumbers } from "../../platform/operation/numbers.ts";
import type { RunningOptions } from "../../platform/operation/options.ts";
import { parseAddress } from "../../platform/queue/address.ts";

export interface WorkerOptions
  extends Pick<RunningOptions, "python" | "python2" | "timeLimit" | "memoryLimit"> {
  /** A `redis://` address. */
  readonly queue: string;
  /** All cores unless set. */
  readonly threads?: number;
  /** Whether clients may have programs run here, in the sandbox and within `timeLimit` and `memoryLimit`. */
  readonly allowRun?: boolean;
  /** Told when a run begins or ends, and when Redis goes or comes back. */
  readonly log?: (line: string) => void;
}

export interface RunningWorker {
  /** Without its login. */
  readonly queue: string;
  /** Clients must have the same. */
  readonly edition: string;
  readonly threads: number;
  /** Those in which it runs programs. */
  readonly languages: readonly string[];
  /** Stops at once. The tasks in hand go to other workers. */
  close(): Promise<void>;
}

/** Lends this machine to the operations that are given the same `queue`. Resolves once it takes tasks. */
export async function worker(options: WorkerOptions): Promise<RunningWorker> {
  checkNumbers(options);
  const { threads = availableParallelism(), allowRun, python, python2, log = (): void => {} } = options;
  const address = parseAddress(options.queue);
  if (!allowRun && (python ?? python2 ?? options.timeLimit ?? options.memoryLimit) !== undefined) {
    throw new InputError([
      "--python, --python2 and the limits are for running programs, which needs --allow-run.",
      "Add --allow-run, or leave them out.",
    ]);
  }
  const [{ QueueWorker }, { offerPrograms }, { buildId }, { defaultTiming }, { limitsOf }] =
    await Promise.all([
      import("../../platform/queue/worker.ts"),
      import("../../platform/queue/programs.ts"),
      import("../../platform/queue/build-id.ts"),
      import("../../platform/queue/timing.ts"),
      import("../../platform/operation/open-sandbox.ts"),
    ]);
  const programs = allowRun
    ? await offerPrograms({ python, python2, threads, limits: limitsOf(options) })
    : undefined;
  const service = await QueueWorker.start({ address, timing: defaultTiming, threads, programs, log });
  return {
    queue: address.shown,
    edition: buildId(),
    threads,
    languages: Object.keys(programs?.environments ?? {}),
    close: () => service.close(),
  };
}

import { availableParallelism } from "node:os";
import { InputError } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import type { Implementation } from "../../platform/operation/operation.ts";
import { parseAddress } from "../../platform/queue/address.ts";
import type { RunningWorker, WorkerInput } from "./worker.declaration.ts";

/** Lends this machine to the operations that are given the same `queue`. Resolves once it takes tasks. */
async function worker(options: WorkerInput): Promise<RunningWorker> {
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

function workerText({ queue, edition, threads, languages }: RunningWorker): string[] {
  const programs = languages.length > 0 ? `runs programs in ${languages.join(", ")}` : "runs no programs";
  return [
    `Ready at ${queue} with ${counted(threads, "thread")}: ${edition}. It ${programs}. Ctrl-C stops it.`,
  ];
}

export const workerImplementation: Implementation<WorkerInput, RunningWorker> = {
  run: worker,
  text: workerText,
};

import { setTimeout } from "node:timers/promises";
import type { Redis } from "ioredis";
import { InputError } from "../../core/errors.ts";
import { compareText, distinctSorted, groupedBy, sum } from "../../core/lists.ts";
import { counted, someOf } from "../../core/wording.ts";
import { buildId } from "./build-id.ts";
import { listWorkers, queueNameOf, type WorkerInfo } from "./registry.ts";
import type { ClientSettings } from "./settings.ts";

/** The workers that serve one BullMQ queue. */
export interface WorkerPool {
  readonly queueName: string;
  readonly environments: WorkerInfo["environments"];
  readonly fingerprints: readonly string[];
  readonly threads: number;
}

function queueNameFor(info: WorkerInfo, { languages }: ClientSettings): string | undefined {
  if (!languages) return queueNameOf({ edition: info.edition });
  return info.environments && queueNameOf(info);
}

export function threadsIn(
  queueName: string,
  workers: readonly WorkerInfo[],
  settings: ClientSettings,
): number {
  return sum(
    workers.filter((info) => queueNameFor(info, settings) === queueName).map(({ threads }) => threads),
  );
}

/** Sorted by how many of the wanted languages each pool can run, and then by its number of threads. */
function poolsAmong(workers: readonly WorkerInfo[], settings: ClientSettings): WorkerPool[] {
  const able = workers.filter((info) => info.edition === buildId() && queueNameFor(info, settings));
  const reach = ({ environments = {} }: WorkerPool): number =>
    settings.languages?.filter((language) => language in environments).length ?? 0;
  return [...groupedBy(able, (info) => queueNameFor(info, settings)!)]
    .map(([queueName, own]) => ({
      queueName,
      environments: own[0]!.environments,
      fingerprints: distinctSorted(own.flatMap(({ fingerprint }) => fingerprint ?? [])),
      threads: threadsIn(queueName, able, settings),
    }))
    .sort((a, b) => reach(b) - reach(a) || b.threads - a.threads || compareText(a.queueName, b.queueName));
}

function buildsOf(workers: readonly WorkerInfo[]): string {
  return someOf(distinctSorted(workers.map((info) => info.edition)));
}

function noWorkerError(workers: readonly WorkerInfo[], { address: { shown } }: ClientSettings): InputError {
  if (workers.length === 0) {
    return new InputError([
      `No worker is connected to ${shown}.`,
      `Start "ductus worker --queue ${shown}" on each machine, or leave out --queue.`,
    ]);
  }
  if (workers.some((info) => info.edition === buildId())) {
    return new InputError([
      `No worker at ${shown} is allowed to run programs.`,
      "Start one with --allow-run, or leave out --queue.",
    ]);
  }
  return new InputError([
    `The workers at ${shown} run ${buildsOf(workers)}, and this is ${buildId()}.`,
    "Install the same ductus and the same major version of Node on every machine.",
  ]);
}

/** Finds the best pool. It waits a little, since the workers may have been started a moment ago. */
export async function findWorkerPool(
  redis: Redis,
  settings: ClientSettings,
  signal: AbortSignal,
): Promise<WorkerPool> {
  for (let waited = 0; ; waited++) {
    const workers = await listWorkers(redis);
    const [pool, ...others] = poolsAmong(workers, settings);
    if (pool) {
      const otherBuilds = workers.filter((info) => info.edition !== buildId());
      if (otherBuilds.length > 0)
        settings.warn?.(
          `Left out: ${counted(otherBuilds.length, "worker")} with ${buildsOf(otherBuilds)}. This is ${buildId()}.`,
        );
      if (others.length > 0)
        settings.warn?.(
          `Programs run on only ${counted(pool.threads, "worker thread")}. The others have another processor or toolchain, whose timings cannot be compared.`,
        );
      return pool;
    }
    if (waited >= settings.timing.firstWait) throw noWorkerError(workers, settings);
    if (waited === 0) settings.progress?.("Waiting for a worker", 1);
    await setTimeout(settings.timing.tickMs, undefined, { signal });
  }
}

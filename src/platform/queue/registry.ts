import { createHash } from "node:crypto";
import type { Redis } from "ioredis";
import { atomically } from "./connection.ts";
import type { Timing } from "./timing.ts";

/** A worker's description of itself. Every release must be able to read `edition`, which holds the build id. */
export interface WorkerInfo {
  readonly id: string;
  readonly edition: string;
  readonly threads: number;
  /** If it runs programs: the toolchain and hardware for each language that it can profile. */
  readonly environments?: Readonly<Record<string, string>>;
  /** If it runs programs: changes with anything installed that could change a profile. */
  readonly fingerprint?: string;
}

/**
 * A sorted set of the workers, scored by the time at which each expires. BullMQ's own list of workers would not do:
 * it needs `CLIENT LIST`, which is an administrator's command, and it shows the workers of one queue only.
 */
const REGISTRY_KEY = "ductus:workers";

/** The name of a BullMQ queue. Workers share one only if it cannot matter which of them takes a task. */
export function queueNameOf({ edition, environments }: Pick<WorkerInfo, "edition" | "environments">): string {
  const alike = createHash("sha256").update(JSON.stringify([edition, environments]));
  return `${environments ? "programs" : "tasks"}-${alike.digest("hex").slice(0, 16)}`;
}

/** Uses the clock of Redis, so that the machines' own clocks need not agree. */
async function now(redis: Redis): Promise<number> {
  const [seconds, microseconds] = await redis.time();
  return Number(seconds) * 1000 + Math.round(Number(microseconds) / 1000);
}

export async function register(redis: Redis, info: WorkerInfo, timing: Timing): Promise<void> {
  const [time, lifeMs] = [await now(redis), timing.workerTimeout * timing.tickMs];
  await atomically(redis, [
    ["zadd", REGISTRY_KEY, time + lifeMs, JSON.stringify(info)],
    ["zremrangebyscore", REGISTRY_KEY, 0, time],
    ["pexpire", REGISTRY_KEY, lifeMs],
  ]);
}

export async function unregister(redis: Redis, info: WorkerInfo): Promise<void> {
  await redis.zrem(REGISTRY_KEY, JSON.stringify(info));
}

export async function listWorkers(redis: Redis): Promise<WorkerInfo[]> {
  return (await redis.zrangebyscore(REGISTRY_KEY, await now(redis), "+inf")).map((entry) =>
    JSON.parse(entry),
  );
}

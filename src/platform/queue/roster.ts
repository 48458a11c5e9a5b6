import { createHash } from "node:crypto";
import type { Redis } from "ioredis";
import { atomically } from "./connection.ts";
import type { Timing } from "./timing.ts";

/** A worker, as it describes itself. Later versions must still be able to read its `edition`. */
export interface Member {
  readonly id: string;
  readonly edition: string;
  readonly threads: number;
  /** If it runs programs: the toolchain and hardware for each language that it can profile. */
  readonly environments?: Readonly<Record<string, string>>;
  /** If it runs programs: changes with anything installed that could change a profile. */
  readonly fingerprint?: string;
}

/** Scored by when each is to be taken for dead. */
const ROSTER = "ductus:workers";

/** The name of a BullMQ queue. Workers share one only if it cannot matter which of them takes a task. */
export function laneOf({ edition, environments }: Pick<Member, "edition" | "environments">): string {
  const alike = createHash("sha256").update(JSON.stringify([edition, environments]));
  return `${environments ? "programs" : "tasks"}-${alike.digest("hex").slice(0, 16)}`;
}

/** By Redis's clock, so the machines' own need not agree. */
async function now(redis: Redis): Promise<number> {
  const [seconds, microseconds] = await redis.time();
  return Number(seconds) * 1000 + Math.round(Number(microseconds) / 1000);
}

export async function announce(redis: Redis, member: Member, timing: Timing): Promise<void> {
  const [time, lifeMs] = [await now(redis), timing.workerSilence * timing.pulseMs];
  await atomically(redis, [
    ["zadd", ROSTER, time + lifeMs, JSON.stringify(member)],
    ["zremrangebyscore", ROSTER, 0, time],
    ["pexpire", ROSTER, lifeMs],
  ]);
}

export async function withdraw(redis: Redis, member: Member): Promise<void> {
  await redis.zrem(ROSTER, JSON.stringify(member));
}

export async function membersOf(redis: Redis): Promise<Member[]> {
  return (await redis.zrangebyscore(ROSTER, await now(redis), "+inf")).map((entry) => JSON.parse(entry));
}

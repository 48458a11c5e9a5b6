import { setTimeout } from "node:timers/promises";
import type { Redis } from "ioredis";
import { InputError } from "../../core/errors.ts";
import { distinctSorted, indicesByValue, pick, sum } from "../../core/lists.ts";
import { counted, someOf } from "../../core/wording.ts";
import { edition } from "./edition.ts";
import type { Hiring } from "./hiring.ts";
import { laneOf, type Member, membersOf } from "./roster.ts";

/** The workers that serve one lane. */
export interface Crew {
  readonly lane: string;
  readonly environments: Member["environments"];
  readonly fingerprints: readonly string[];
  readonly threads: number;
}

function laneFor(member: Member, { languages }: Hiring): string | undefined {
  if (!languages) return laneOf({ edition: member.edition });
  return member.environments && laneOf(member);
}

export function threadsIn(lane: string, members: readonly Member[], hiring: Hiring): number {
  return sum(members.filter((member) => laneFor(member, hiring) === lane).map(({ threads }) => threads));
}

/** The best first: that which has most of the languages, and then most threads. */
function crewsAmong(members: readonly Member[], hiring: Hiring): Crew[] {
  const able = members.filter((member) => member.edition === edition() && laneFor(member, hiring));
  const reach = ({ environments = {} }: Crew): number =>
    hiring.languages?.filter((language) => language in environments).length ?? 0;
  return [...indicesByValue(able.map((member) => laneFor(member, hiring)!))]
    .map(([lane, places]) => ({
      lane,
      environments: pick(able, places)[0]!.environments,
      fingerprints: distinctSorted(pick(able, places).flatMap(({ fingerprint }) => fingerprint ?? [])),
      threads: threadsIn(lane, able, hiring),
    }))
    .sort((a, b) => reach(b) - reach(a) || b.threads - a.threads || (a.lane < b.lane ? -1 : 1));
}

function editionsOf(members: readonly Member[]): string {
  return someOf(distinctSorted(members.map((member) => member.edition)));
}

function nobodyAmong(members: readonly Member[], { address: { shown } }: Hiring): InputError {
  if (members.length === 0) {
    return new InputError([
      `No worker is connected to ${shown}.`,
      `Start "ductus worker --queue ${shown}" on each machine, or leave out --queue.`,
    ]);
  }
  if (members.some((member) => member.edition === edition())) {
    return new InputError([
      `No worker at ${shown} is allowed to run programs.`,
      "Start one with --allow-run, or leave out --queue.",
    ]);
  }
  return new InputError([
    `The workers at ${shown} run ${editionsOf(members)}, and this is ${edition()}.`,
    "Install the same ductus and the same major version of Node on every machine.",
  ]);
}

/** Finds workers, and gives those that were started a moment ago time to appear. */
export async function hire(redis: Redis, hiring: Hiring, signal: AbortSignal): Promise<Crew> {
  for (let waited = 0; ; waited++) {
    const members = await membersOf(redis);
    const [crew, ...others] = crewsAmong(members, hiring);
    if (crew) {
      const foreign = members.filter((member) => member.edition !== edition());
      if (foreign.length > 0)
        hiring.warn?.(
          `Left out: ${counted(foreign.length, "worker")} with ${editionsOf(foreign)}. This is ${edition()}.`,
        );
      if (others.length > 0)
        hiring.warn?.(
          `Programs run on only ${counted(crew.threads, "worker thread")}. The others have another processor or toolchain, whose timings cannot be compared.`,
        );
      return crew;
    }
    if (waited >= hiring.timing.firstWait) throw nobodyAmong(members, hiring);
    if (waited === 0) hiring.progress?.("Waiting for a worker", 1);
    await setTimeout(hiring.timing.pulseMs, undefined, { signal });
  }
}

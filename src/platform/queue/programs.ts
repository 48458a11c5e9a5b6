import { createHash } from "node:crypto";
import { InputError } from "../../core/errors.ts";
import { formatSize, type RunLimits } from "../../core/limits.ts";
import { isRunnable, type Program, type RunProfile, runnableLanguages } from "../../core/running.ts";
import { Sandbox, type SandboxSettings } from "../sandbox/sandbox.ts";
import { QueueClient } from "./client.ts";
import type { Hiring } from "./hiring.ts";
import type { ServiceSettings } from "./service.ts";

/** It names no path: which interpreter runs is the worker's own choice. */
interface Request extends Program, Pick<RunLimits, "seconds" | "memory"> {
  readonly stdin: string;
}

interface Answer {
  readonly profile: RunProfile;
  /** Whether another run would end the same way. */
  readonly isLasting: boolean;
}

type Settings = Omit<SandboxSettings, "limits"> & { readonly limits: RunLimits };

/** A worker's side. Its `limits` are the most that a client may ask for. Refuses if nothing can be run here. */
export async function offerPrograms(settings: Settings): Promise<ServiceSettings["programs"]> {
  const { limits } = settings;
  // A worker keeps no profiles, but the client needs to know which a cache would have taken.
  const lasting = new WeakSet<RunProfile>();
  const cache: SandboxSettings["cache"] = {
    get: async () => undefined,
    set: async (_, profile) => void lasting.add(profile),
  };
  const own = await Sandbox.open({ ...settings, cache });
  if (settings.python !== undefined || settings.python2 !== undefined) await own.toolchain("python");
  const environments: Record<string, string> = {};
  const installed = createHash("sha256");
  for (const language of runnableLanguages) {
    if (await own.obstacleToProfiling(language)) continue;
    const { environment, fingerprint } = await own.toolchain(language);
    environments[language] = environment;
    installed.update(fingerprint);
  }
  if (Object.keys(environments).length === 0) throw await own.obstacleToProfiling("python");

  const sandboxes = new Map([[`${[limits.seconds, limits.memory]}`, Promise.resolve(own)]]);
  const perform = async (_: string, input: unknown, __: unknown, signal: AbortSignal): Promise<Answer> => {
    signal.throwIfAborted();
    const { source, language, stdin, seconds, memory } = input as Request;
    if (!(seconds <= limits.seconds && memory <= limits.memory)) {
      throw new InputError([
        `A worker allows a program at most ${limits.seconds} s and ${formatSize(limits.memory)}.`,
        "Lower --time-limit and --memory-limit here, or raise them on the workers.",
      ]);
    }
    const key = `${[seconds, memory]}`;
    if (!sandboxes.has(key))
      sandboxes.set(key, Sandbox.open({ ...settings, cache, limits: { ...limits, seconds, memory } }));
    const profile = await (await sandboxes.get(key)!).profile({ source, language }, stdin);
    return { profile, isLasting: lasting.has(profile) };
  };
  return { environments, fingerprint: installed.digest("hex"), perform };
}

/** A client's side: profiles programs as a `Sandbox` does, on workers that all have one environment. */
export class QueuedSandbox {
  private readonly client: QueueClient;
  private readonly settings: Settings;

  private constructor(client: QueueClient, settings: Settings) {
    this.client = client;
    this.settings = settings;
  }

  static async open(
    hiring: Hiring & Required<Pick<Hiring, "languages">>,
    settings: Settings,
  ): Promise<QueuedSandbox> {
    return new QueuedSandbox(await QueueClient.open(hiring), settings);
  }

  get places(): number {
    return this.client.crew.threads;
  }

  async obstacleToProfiling(language: string): Promise<InputError | undefined> {
    if (this.client.crew.environments?.[language]) return undefined;
    return new InputError(
      isRunnable(language)
        ? [`The workers cannot run ${language}.`, 'Run "ductus doctor" on one, to see what it lacks.']
        : [`ductus does not run ${language}.`, "It runs Python, C, C++ and Java."],
    );
  }

  async profile({ source, language }: Program, stdin: string): Promise<RunProfile> {
    const { cache, limits } = this.settings;
    const request: Request = { source, language, stdin, seconds: limits.seconds, memory: limits.memory };
    const { lane, fingerprints } = this.client.crew;
    const key = [lane, fingerprints, request];
    const kept = await cache?.get(key);
    if (kept) return kept;
    const { profile, isLasting } = (await this.client.call("profile", request)) as Answer;
    if (isLasting) await cache?.set(key, profile);
    return profile;
  }

  close(): Promise<void> {
    return this.client.close();
  }
}

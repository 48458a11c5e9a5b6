import { createHash } from "node:crypto";
import { InputError } from "../../core/errors.ts";
import { formatSize, type RunLimits } from "../../core/limits.ts";
import { isRunnable, type Program, type RunProfile, runnableLanguages } from "../../core/running.ts";
import { notRunnable, Sandbox, type SandboxSettings } from "../sandbox/sandbox.ts";
import { QueueClient } from "./client.ts";
import type { ClientSettings } from "./settings.ts";
import type { WorkerSettings } from "./worker.ts";

/** It names no path, because the worker chooses its own interpreter. */
interface ProfileRequest extends Program, Pick<RunLimits, "seconds" | "memory"> {
  readonly stdin: string;
}

interface ProfileReply {
  readonly profile: RunProfile;
  /** Whether another run would end the same way. */
  readonly isCacheable: boolean;
}

type Settings = Omit<SandboxSettings, "limits"> & { readonly limits: RunLimits };

/**
 * Lets a worker profile programs. Its `limits` are the most that a client may ask for. Throws if nothing can be run
 * here.
 */
export async function offerPrograms(settings: Settings): Promise<WorkerSettings["programs"]> {
  const { limits } = settings;
  // A worker keeps no profiles, but the client needs to know which a cache would have taken.
  const cacheable = new WeakSet<RunProfile>();
  const cache: SandboxSettings["cache"] = {
    get: async () => undefined,
    set: async (_, profile) => void cacheable.add(profile),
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
  const perform = async (
    _: string,
    input: unknown,
    __: unknown,
    signal: AbortSignal,
  ): Promise<ProfileReply> => {
    signal.throwIfAborted();
    const { source, language, stdin, seconds, memory } = input as ProfileRequest;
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
    return { profile, isCacheable: cacheable.has(profile) };
  };
  return { environments, fingerprint: installed.digest("hex"), perform };
}

/** Profiles programs as a `Sandbox` does, but on workers, which all have the same environment. */
export class QueuedSandbox {
  private readonly client: QueueClient;
  private readonly settings: Settings;

  private constructor(client: QueueClient, settings: Settings) {
    this.client = client;
    this.settings = settings;
  }

  static async open(
    clientSettings: ClientSettings & Required<Pick<ClientSettings, "languages">>,
    settings: Settings,
  ): Promise<QueuedSandbox> {
    return new QueuedSandbox(await QueueClient.open(clientSettings), settings);
  }

  get places(): number {
    return this.client.pool.threads;
  }

  async obstacleToProfiling(language: string): Promise<InputError | undefined> {
    if (this.client.pool.environments?.[language]) return undefined;
    if (!isRunnable(language)) return notRunnable(language);
    return new InputError([
      `The workers cannot run ${language}.`,
      'Run "ductus doctor" on one, to see what it lacks.',
    ]);
  }

  async profile({ source, language }: Program, stdin: string): Promise<RunProfile> {
    const { cache, limits } = this.settings;
    const request: ProfileRequest = {
      source,
      language,
      stdin,
      seconds: limits.seconds,
      memory: limits.memory,
    };
    const { queueName, fingerprints } = this.client.pool;
    const key = [queueName, fingerprints, request];
    const kept = await cache?.get(key);
    if (kept) return kept;
    const { profile, isCacheable } = (await this.client.call("profile", request)) as ProfileReply;
    if (isCacheable) await cache?.set(key, profile);
    return profile;
  }

  close(): Promise<void> {
    return this.client.close();
  }
}

import { availableParallelism, totalmem } from "node:os";
import { InputError } from "../../core/errors.ts";
import { type RunLimits, runLimits } from "../../core/limits.ts";
import {
  isRunnable,
  type Program,
  type ProgramRunner,
  type ProgramRuns,
  type RunnableLanguage,
  type RunProfile,
} from "../../core/running.ts";
import { Semaphore } from "../threads/semaphore.ts";
import { openBoxes } from "./box/open.ts";
import type { RunCache } from "./cache.ts";
import { openCompiled } from "./toolchains/compiled.ts";
import { findGcc } from "./toolchains/gcc.ts";
import { findJava } from "./toolchains/java.ts";
import { openPython } from "./toolchains/python.ts";
import { compileLimits, type Toolchain, type ToolchainContext } from "./toolchains/toolchain.ts";
import { eitherPython } from "./toolchains/two-pythons.ts";

export interface SandboxSettings {
  readonly python?: string;
  readonly python2?: string;
  readonly limits?: Partial<RunLimits>;
  /** The most programs that run at once. */
  readonly threads?: number;
  readonly cache?: Pick<RunCache, "get" | "set">;
}

/** Raise it when a change to this folder changes what a profile holds. */
const PROFILE_FORMAT = 1;

export function notRunnable(language: string): InputError {
  return new InputError([`ductus does not run ${language}.`, "It runs Python, C, C++ and Java."]);
}

function asObstacle(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}

/** Runs users' programs. It holds nothing that needs closing. */
export class Sandbox implements ProgramRunner {
  /** How many programs run at once. */
  readonly places: number;
  private readonly context: ToolchainContext;
  private readonly settings: SandboxSettings;
  private readonly slots: Semaphore;
  private readonly toolchains = new Map<string, Promise<Toolchain>>();

  private constructor(context: ToolchainContext, settings: SandboxSettings) {
    this.context = context;
    this.settings = settings;
    // Even if all reach their limits at once, half of the machine's memory is left.
    const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
    const fitting = Math.floor(memory / 2 / Math.max(context.limits.memory, compileLimits.memory));
    this.places = Math.max(1, Math.min(settings.threads ?? availableParallelism(), fitting));
    this.slots = new Semaphore(this.places);
  }

  /** Refuses, with the way out, where there is no working sandbox. */
  static async open(settings: SandboxSettings = {}): Promise<Sandbox> {
    return new Sandbox({ box: await openBoxes(), limits: { ...runLimits, ...settings.limits } }, settings);
  }

  /** Refuses, with the way out, where there is none. */
  async toolchain(language: string): Promise<Toolchain> {
    if (!isRunnable(language)) throw notRunnable(language);
    if (!this.toolchains.has(language)) this.toolchains.set(language, this.openToolchain(language));
    return this.toolchains.get(language)!;
  }

  async obstacle(language: string): Promise<string | undefined> {
    return this.toolchain(language).then(
      () => undefined,
      (error) => asObstacle(error).lines.join(" "),
    );
  }

  obstacleToProfiling(language: string): Promise<InputError | undefined> {
    return this.toolchain(language).then((toolchain) => toolchain.obstacleToProfiling, asObstacle);
  }

  async run({ source, language }: Program, stdins: readonly string[]): Promise<ProgramRuns> {
    const reason = await this.obstacle(language);
    if (reason !== undefined) return { compiled: false, reason };
    const toolchain = await this.toolchain(language);
    return this.slots.run(() => toolchain.run(source, stdins));
  }

  async profile({ source, language }: Program, stdin: string): Promise<RunProfile> {
    const toolchain = await this.toolchain(language);
    if (toolchain.obstacleToProfiling) throw toolchain.obstacleToProfiling;
    const { cache } = this.settings;
    const key = [PROFILE_FORMAT, toolchain.fingerprint, this.context.limits, source, stdin];
    const kept = await cache?.get(key);
    if (kept) return kept;
    const { transient, ...profile } = await this.slots.run(() => toolchain.profile(source, stdin));
    if (!transient) await cache?.set(key, profile);
    return profile;
  }

  private async openToolchain(language: RunnableLanguage): Promise<Toolchain> {
    const { context } = this;
    const { python = "python3", python2 } = this.settings;
    if (language === "java") return openCompiled(context, findJava(context.limits.memory));
    if (language !== "python") return openCompiled(context, findGcc(language));
    const three = await openPython(context, python, "--python");
    return python2 === undefined
      ? three
      : eitherPython(three, await openPython(context, python2, "--python2"));
  }
}

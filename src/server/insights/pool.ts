import { availableParallelism } from "node:os";
import type { Context } from "hono";
import type { Piscina } from "piscina";
import { InputError } from "../../core/errors.ts";
import { blamingCap, threadLimits, threadsThatFit } from "../../platform/threads/address-space.ts";
import { refusal } from "../refusal.ts";
import { shipped } from "../shipped.ts";
import type { Preloaded } from "./preloaded.ts";
import type { InsightsRequest, InsightsTasks, Reply } from "./worker.ts";

export interface ThreadLimits {
  /** For one task, from when a thread takes it up. Starting that thread and loading a reference count too. */
  readonly seconds: number;
  readonly waiting: number;
}

const DEFAULT_LIMITS: ThreadLimits = { seconds: 60, waiting: 200 };
const MOST_THREADS = 4;

/** Threads for requests that someone is waiting on, so that they neither queue behind jobs nor block the server. */
export class InsightsPool {
  private readonly preloaded: Preloaded;
  private readonly count: number;
  private readonly limits: ThreadLimits;
  private readonly waiting: (() => void)[] = [];
  private busy: number = 0;
  private pool?: Promise<Piscina<InsightsRequest, Reply>>;
  private isClosed: boolean = false;

  constructor(preloaded: Preloaded, count?: number, limits: ThreadLimits = DEFAULT_LIMITS) {
    this.preloaded = preloaded;
    this.count = threadsThatFit(Math.min(count ?? availableParallelism(), MOST_THREADS));
    this.limits = limits;
  }

  /** Runs a task and returns its JSON. If the client has `left` before the task's turn, it is not run. */
  async run<Name extends keyof InsightsTasks>(
    name: Name,
    input: Parameters<InsightsTasks[Name]>[0],
    left?: AbortSignal,
  ): Promise<string> {
    await this.turn();
    try {
      if (left?.aborted || this.isClosed) throw refusal(503, "The request was given up.", "Send it again.");
      const reply = await this.inThread({ name, input });
      if ("refusal" in reply) throw new InputError(reply.refusal);
      return reply.json;
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.busy--;
    }
  }

  /** Answers a request. It is typed as any answer, since the server's thread does not parse it again. */
  async answer<Name extends keyof InsightsTasks>(
    context: Context,
    name: Name,
    input: Parameters<InsightsTasks[Name]>[0],
  ): Promise<never> {
    const json = await this.run(name, input, context.req.raw.signal);
    return context.body(json, 200, { "Content-Type": "application/json" }) as never;
  }

  /** Ends the threads once they are idle, and with them all that they hold. Others start when needed. */
  async retire(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.close();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    // Replies to abandoned tasks may still arrive, which Piscina reports as errors.
    await (await this.pool)?.on("error", () => {}).destroy();
  }

  private async turn(): Promise<void> {
    if (this.busy < this.count) this.busy++;
    else if (this.waiting.length < this.limits.waiting)
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    else throw refusal(429, "The server has too much code to look at just now.", "Try again in a moment.");
  }

  private async inThread(task: InsightsRequest): Promise<Reply> {
    this.pool ??= this.start();
    const pool = await this.pool;
    const { seconds } = this.limits;
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), 1000 * seconds);
    try {
      return await pool.run(task, { signal: controller.signal });
    } catch (error) {
      if (this.isClosed) throw refusal(503, "The server is stopping.", "Start it again.");
      if (!controller.signal.aborted) throw blamingCap(error);
      throw refusal(422, `That took over ${seconds} seconds.`, "Send less, or use the command line.");
    } finally {
      clearTimeout(timer);
    }
  }

  private async start(): Promise<Piscina<InsightsRequest, Reply>> {
    const { Piscina } = await import("piscina");
    return new Piscina({
      filename: shipped("dist/server/insights/worker.js"),
      minThreads: this.count,
      maxThreads: this.count,
      resourceLimits: threadLimits,
      workerData: this.preloaded,
      atomics: "disabled",
      execArgv: [],
    });
  }
}

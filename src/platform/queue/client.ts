import { once } from "node:events";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { InputError } from "../../core/errors.ts";
import type { Advance } from "../../core/runtime.ts";
import { bestEffort, connect, disconnect, redisError } from "./connection.ts";
import { Dispatcher } from "./dispatcher.ts";
import { type JobData, KEY_PREFIX } from "./messages.ts";
import { listWorkers } from "./registry.ts";
import { RunStore } from "./run-store.ts";
import type { ClientSettings } from "./settings.ts";
import { everyTick, inSeconds } from "./timing.ts";
import { findWorkerPool, threadsIn, type WorkerPool } from "./worker-pool.ts";

/** The client of a queue for one run. It fails with the reason when Redis or the workers stay away too long. */
export class QueueClient {
  /** Its `threads` follow the workers as they come and go. */
  pool!: WorkerPool;
  private readonly settings: ClientSettings;
  private readonly redis: Redis;
  private readonly listener: Redis;
  private readonly store: RunStore;
  private readonly ending = new AbortController();
  private readonly stops: (() => void)[] = [];
  private queue: Queue<JobData> | undefined;
  private dispatcher: Dispatcher | undefined;
  private abandoned: string[] = [];
  private ticksUnanswered: number = 0;
  private ticksWithoutWorkers: number = 0;

  private constructor(settings: ClientSettings, redis: Redis) {
    this.settings = settings;
    this.redis = redis;
    this.listener = redis.duplicate().on("error", () => {});
    this.store = new RunStore(redis, settings.timing);
  }

  static async open(settings: ClientSettings): Promise<QueueClient> {
    const client = new QueueClient(settings, await connect(settings.address, settings.timing));
    const { signal } = client.ending;
    await Promise.race([client.start().catch(client.giveUp), once(signal, "abort")]);
    if (signal.aborted) await client.close();
    signal.throwIfAborted();
    return client;
  }

  async call(task: string, input: unknown, advance?: Advance): Promise<unknown> {
    this.ending.signal.throwIfAborted();
    return this.dispatcher!.dispatch(task, input, advance);
  }

  /** Deletes all of the run's data and jobs from Redis. */
  async close(): Promise<void> {
    this.giveUp(new Error("the run is over"));
    this.listener.disconnect();
    const { queue } = this;
    await bestEffort(this.redis, () =>
      Promise.all([this.store.destroy(), ...this.abandoned.map((id) => queue?.remove(id))]),
    );
    disconnect(this.redis);
  }

  private readonly giveUp = (error: unknown): void => {
    if (this.ending.signal.aborted) return;
    this.ending.abort(redisError(this.settings.address, error));
    for (const stop of this.stops) stop();
    this.abandoned = this.dispatcher?.abandon(this.ending.signal.reason) ?? [];
  };

  private async start(): Promise<void> {
    const { timing } = this.settings;
    const repeat = (work: () => Promise<void>): number =>
      this.stops.push(everyTick(timing, work, this.giveUp));
    repeat(async () => this.checkTimeouts());
    repeat(() => this.heartbeat());
    await this.listener.subscribe(this.store.channel);
    this.pool = await findWorkerPool(this.redis, this.settings, this.ending.signal);
    const options = { connection: this.redis, prefix: KEY_PREFIX, streams: { events: { maxLen: 100 } } };
    this.queue = new Queue<JobData>(this.pool.queueName, options).on("error", () => {});
    await this.queue.waitUntilReady();
    this.ending.signal.throwIfAborted();
    const dispatcher = new Dispatcher(this.store, this.queue, this.giveUp);
    this.dispatcher = dispatcher;
    this.listener.on("message", (_, event) => dispatcher.handleEvent(JSON.parse(event)));
    repeat(() => dispatcher.removeIdleInputs(timing.idle));
    repeat(async () => {
      // While the client is not subscribed, workers would think that the run is over and drop its tasks.
      await this.listener.ping();
      await dispatcher.recoverLost();
    });
  }

  private async heartbeat(): Promise<void> {
    const [workers] = await Promise.all([
      listWorkers(this.redis),
      this.store.keepAlive(),
      this.listener.ping(),
    ]);
    this.ticksUnanswered = 0;
    if (!this.pool) return;
    const threads = threadsIn(this.pool.queueName, workers, this.settings);
    this.ticksWithoutWorkers = threads > 0 ? 0 : this.ticksWithoutWorkers + 1;
    if (threads > 0) this.pool = { ...this.pool, threads };
  }

  private checkTimeouts(): void {
    const { address, timing, progress } = this.settings;
    const long = inSeconds(timing, "reconnectTimeout");
    if (++this.ticksUnanswered > timing.reconnectTimeout) throw new Error(`it has not answered for ${long}`);
    if (this.ticksUnanswered === timing.firstWait) progress?.("Waiting for Redis", 1);
    else if (this.ticksWithoutWorkers === timing.firstWait) progress?.("Waiting for a worker", 1);
    if (this.ticksWithoutWorkers < timing.reconnectTimeout) return;
    throw new InputError([
      `The workers at ${address.shown} have gone, and none has come for ${long}.`,
      "See what they printed, start them, and run this again.",
    ]);
  }
}

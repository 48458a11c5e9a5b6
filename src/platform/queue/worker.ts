import { type Job, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { counted } from "../../core/wording.ts";
import { ThreadPool } from "../threads/pool.ts";
import { Semaphore } from "../threads/semaphore.ts";
import type { RedisAddress } from "./address.ts";
import { buildId } from "./build-id.ts";
import { bestEffort, connect, disconnect, redisError } from "./connection.ts";
import { type JobData, KEY_PREFIX } from "./messages.ts";
import { queueNameOf, register, unregister, type WorkerInfo } from "./registry.ts";
import { RunStore, randomId } from "./run-store.ts";
import { type TaskHandler, WorkerSession } from "./session.ts";
import { everyTick, type Timing } from "./timing.ts";

export interface WorkerSettings {
  readonly address: RedisAddress;
  readonly timing: Timing;
  readonly threads: number;
  /** Without it, the worker never takes a job that runs a program. */
  readonly programs?: {
    readonly environments: NonNullable<WorkerInfo["environments"]>;
    readonly fingerprint: string;
    readonly perform: TaskHandler;
  };
  readonly log: (line: string) => void;
}

/** Takes tasks from a queue until it is closed. It keeps going when Redis restarts. */
export class QueueWorker {
  private readonly settings: WorkerSettings;
  private readonly redis: Redis;
  private readonly info: WorkerInfo;
  private readonly pool: ThreadPool;
  /** The two BullMQ queues share these slots, because a program needs a core to itself to be timed. */
  private readonly slots: Semaphore;
  private readonly sessions = new Map<string, WorkerSession>();
  private readonly activeJobs = new Set<Job<JobData>>();
  private readonly workers: Worker<JobData>[];
  private readonly stopHeartbeat: () => void;
  private lastLine: string = "";
  private isClosing: boolean = false;

  private constructor(settings: WorkerSettings, redis: Redis) {
    const { address, timing, threads, programs } = settings;
    this.settings = settings;
    this.redis = redis;
    const { environments, fingerprint } = programs ?? {};
    this.info = { id: randomId(), edition: buildId(), threads, environments, fingerprint };
    this.pool = new ThreadPool(threads);
    this.slots = new Semaphore(threads);
    this.workers = [
      this.listen(queueNameOf({ edition: buildId() }), (task, input, advance, signal) =>
        this.pool.send({ task, input, isForeign: true }, advance, signal),
      ),
      ...(programs ? [this.listen(queueNameOf(this.info), programs.perform)] : []),
    ];
    this.stopHeartbeat = everyTick(timing, () => this.heartbeat(), this.logError);
    redis.on("close", () => this.say(`Lost ${address.shown}. Trying again until it is back.`));
    redis.on("ready", () => this.say(`Connected to ${address.shown} again.`));
  }

  static async start(settings: WorkerSettings): Promise<QueueWorker> {
    const queueWorker = new QueueWorker(settings, await connect(settings.address, settings.timing));
    try {
      await Promise.all([
        queueWorker.heartbeat(),
        ...queueWorker.workers.map((worker) => worker.waitUntilReady()),
      ]);
      return queueWorker;
    } catch (error) {
      await queueWorker.close();
      throw redisError(settings.address, error);
    }
  }

  /** Stops at once. Its unfinished tasks go to other workers. */
  async close(): Promise<void> {
    this.isClosing = true;
    this.stopHeartbeat();
    // A pause that waits for the jobs would, if Redis is away, connect again after the close.
    await Promise.all(this.workers.map((worker) => worker.pause(true)));
    const handBack = (job: Job<JobData>): Promise<unknown> => job.moveToCompleted(null, job.token!, false);
    await bestEffort(this.redis, () =>
      Promise.allSettled([unregister(this.redis, this.info), ...[...this.activeJobs].map(handBack)]),
    );
    for (const session of this.sessions.values()) session.end();
    await Promise.all([...this.workers.map((worker) => worker.close(true)), this.pool.close()]);
    disconnect(this.redis);
  }

  private listen(queueName: string, perform: TaskHandler): Worker<JobData> {
    const { timing, threads } = this.settings;
    const withSlot: TaskHandler = (...call) => this.slots.run(() => perform(...call));
    const hold = (job: Job<JobData>): Promise<void> => {
      this.activeJobs.add(job);
      return this.take(job, withSlot).finally(() => this.activeJobs.delete(job));
    };
    return new Worker<JobData>(queueName, hold, {
      connection: this.redis,
      prefix: KEY_PREFIX,
      concurrency: threads,
      lockDuration: timing.workerTimeout * timing.tickMs,
      lockRenewTime: 2 * timing.tickMs,
      stalledInterval: timing.tickMs,
      runRetryDelay: timing.tickMs,
      // BullMQ fails a stalled job, and the client then sends the task again with any data that was lost.
      maxStalledCount: 0,
    }).on("error", () => {});
  }

  private async take({ id, data: { run } }: Job<JobData>, perform: TaskHandler): Promise<void> {
    if (!this.sessions.has(run)) {
      const store = await RunStore.find(this.redis, this.settings.timing, run);
      if (!store) return;
      if (!this.sessions.has(run)) this.sessions.set(run, new WorkerSession(this.redis, store));
      this.say(`Run ${run.slice(0, 6)} began.`);
    }
    if (!this.isClosing) await this.sessions.get(run)!.serve(id!, perform).catch(this.logError);
  }

  private async heartbeat(): Promise<void> {
    const { timing } = this.settings;
    // Ended runs are deleted first, because a full Redis would refuse the registration below.
    for (const [run, session] of this.sessions) {
      if (await session.checkClient(timing)) continue;
      this.sessions.delete(run);
      this.say(`Run ${run.slice(0, 6)} ended, after ${counted(session.tasksDone, "task")} here.`);
    }
    if (!this.isClosing) await register(this.redis, this.info, timing);
  }

  private readonly logError = (error: unknown): void => {
    this.say(redisError(this.settings.address, error).lines.join(" "));
  };

  /** A lasting problem is logged only once. */
  private say(line: string): void {
    if (line !== this.lastLine && !this.isClosing) this.settings.log(line);
    this.lastLine = line;
  }
}

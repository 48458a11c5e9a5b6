import { type Job, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { counted } from "../../core/wording.ts";
import { Queue } from "../sandbox/queue.ts";
import { ThreadPool } from "../threads/pool.ts";
import type { Address } from "./address.ts";
import { briefly, connect, hangUp, troubleWith } from "./connection.ts";
import { edition } from "./edition.ts";
import { KEY_PREFIX, type Ticket } from "./messages.ts";
import { announce, laneOf, type Member, withdraw } from "./roster.ts";
import { everyPulse, type Timing } from "./timing.ts";
import { randomId, Vault } from "./vault.ts";
import { type Perform, Visit } from "./visit.ts";

export interface ServiceSettings {
  readonly address: Address;
  readonly timing: Timing;
  readonly threads: number;
  /** Without it, the worker never takes a job that runs a program. */
  readonly programs?: {
    readonly environments: NonNullable<Member["environments"]>;
    readonly fingerprint: string;
    readonly perform: Perform;
  };
  readonly log: (line: string) => void;
}

/** A worker: takes tasks from a queue until it is closed, and outlasts Redis's restarts. */
export class Service {
  private readonly settings: ServiceSettings;
  private readonly redis: Redis;
  private readonly member: Member;
  private readonly pool: ThreadPool;
  /** The two lanes share the threads, as a program's timings need a core to itself. */
  private readonly places: Queue;
  private readonly visits = new Map<string, Visit>();
  private readonly inHand = new Set<Job<Ticket>>();
  private readonly workers: Worker<Ticket>[];
  private readonly stopPulse: () => void;
  private lastLine: string = "";
  private isClosing: boolean = false;

  private constructor(settings: ServiceSettings, redis: Redis) {
    const { address, timing, threads, programs } = settings;
    this.settings = settings;
    this.redis = redis;
    const { environments, fingerprint } = programs ?? {};
    this.member = { id: randomId(), edition: edition(), threads, environments, fingerprint };
    this.pool = new ThreadPool(threads);
    this.places = new Queue(threads);
    this.workers = [
      this.listen(laneOf({ edition: edition() }), (task, input, advance, signal) =>
        this.pool.send({ task, input, isForeign: true }, advance, signal),
      ),
      ...(programs ? [this.listen(laneOf(this.member), programs.perform)] : []),
    ];
    this.stopPulse = everyPulse(timing, () => this.beat(), this.complain);
    redis.on("close", () => this.say(`Lost ${address.shown}. Trying again until it is back.`));
    redis.on("ready", () => this.say(`Connected to ${address.shown} again.`));
  }

  static async start(settings: ServiceSettings): Promise<Service> {
    const service = new Service(settings, await connect(settings.address, settings.timing));
    try {
      await Promise.all([service.beat(), ...service.workers.map((worker) => worker.waitUntilReady())]);
      return service;
    } catch (error) {
      await service.close();
      throw troubleWith(settings.address, error);
    }
  }

  /** Stops at once. The tasks in hand go to other workers. */
  async close(): Promise<void> {
    this.isClosing = true;
    this.stopPulse();
    // A pause that waits for the jobs would, if Redis is away, connect again after the close.
    await Promise.all(this.workers.map((worker) => worker.pause(true)));
    const handBack = (job: Job<Ticket>): Promise<unknown> => job.moveToCompleted(null, job.token!, false);
    await briefly(this.redis, () =>
      Promise.allSettled([withdraw(this.redis, this.member), ...[...this.inHand].map(handBack)]),
    );
    for (const visit of this.visits.values()) visit.end();
    await Promise.all([...this.workers.map((worker) => worker.close(true)), this.pool.close()]);
    hangUp(this.redis);
  }

  private listen(lane: string, perform: Perform): Worker<Ticket> {
    const { timing, threads } = this.settings;
    const inPlace: Perform = (...call) => this.places.run(() => perform(...call));
    const hold = (job: Job<Ticket>): Promise<void> => {
      this.inHand.add(job);
      return this.take(job, inPlace).finally(() => this.inHand.delete(job));
    };
    return new Worker<Ticket>(lane, hold, {
      connection: this.redis,
      prefix: KEY_PREFIX,
      concurrency: threads,
      lockDuration: timing.workerSilence * timing.pulseMs,
      lockRenewTime: 2 * timing.pulseMs,
      stalledInterval: timing.pulseMs,
      runRetryDelay: timing.pulseMs,
      // The client sends a lost task again, with any data that was lost with it.
      maxStalledCount: 0,
    }).on("error", () => {});
  }

  private async take({ id, data: { run } }: Job<Ticket>, perform: Perform): Promise<void> {
    if (!this.visits.has(run)) {
      const vault = await Vault.find(this.redis, this.settings.timing, run);
      if (!vault) return;
      if (!this.visits.has(run)) this.visits.set(run, new Visit(this.redis, vault));
      this.say(`Run ${run.slice(0, 6)} began.`);
    }
    if (!this.isClosing) await this.visits.get(run)!.serve(id!, perform).catch(this.complain);
  }

  private async beat(): Promise<void> {
    const { timing } = this.settings;
    // First, as it frees memory, without which a full Redis refuses what follows.
    for (const [run, visit] of this.visits) {
      if (await visit.goesOn(timing)) continue;
      this.visits.delete(run);
      this.say(`Run ${run.slice(0, 6)} ended, after ${counted(visit.tasksDone, "task")} here.`);
    }
    if (!this.isClosing) await announce(this.redis, this.member, timing);
  }

  private readonly complain = (error: unknown): void => {
    this.say(troubleWith(this.settings.address, error).lines.join(" "));
  };

  /** A trouble that lasts is told once. */
  private say(line: string): void {
    if (line !== this.lastLine && !this.isClosing) this.settings.log(line);
    this.lastLine = line;
  }
}

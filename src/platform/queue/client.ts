import { once } from "node:events";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { InputError } from "../../core/errors.ts";
import type { Advance } from "../../core/runtime.ts";
import { briefly, connect, hangUp, troubleWith } from "./connection.ts";
import { type Crew, hire, threadsIn } from "./crew.ts";
import { Dispatcher } from "./dispatcher.ts";
import type { Hiring } from "./hiring.ts";
import { KEY_PREFIX, type Ticket } from "./messages.ts";
import { membersOf } from "./roster.ts";
import { everyPulse, inSeconds } from "./timing.ts";
import { Vault } from "./vault.ts";

/** One run's use of a queue. It gives up, with the reason, when Redis or the workers stay away. */
export class QueueClient {
  /** Its `threads` follow the workers as they come and go. */
  crew!: Crew;
  private readonly hiring: Hiring;
  private readonly redis: Redis;
  private readonly listener: Redis;
  private readonly vault: Vault;
  private readonly ending = new AbortController();
  private readonly stops: (() => void)[] = [];
  private queue: Queue<Ticket> | undefined;
  private dispatcher: Dispatcher | undefined;
  private abandoned: string[] = [];
  private pulsesUnanswered: number = 0;
  private pulsesAlone: number = 0;

  private constructor(hiring: Hiring, redis: Redis) {
    this.hiring = hiring;
    this.redis = redis;
    this.listener = redis.duplicate().on("error", () => {});
    this.vault = new Vault(redis, hiring.timing);
  }

  static async open(hiring: Hiring): Promise<QueueClient> {
    const client = new QueueClient(hiring, await connect(hiring.address, hiring.timing));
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

  /** Leaves nothing of the run in Redis. */
  async close(): Promise<void> {
    this.giveUp(new Error("the run is over"));
    this.listener.disconnect();
    const { queue } = this;
    await briefly(this.redis, () =>
      Promise.all([this.vault.destroy(), ...this.abandoned.map((id) => queue?.remove(id))]),
    );
    hangUp(this.redis);
  }

  private readonly giveUp = (error: unknown): void => {
    if (this.ending.signal.aborted) return;
    this.ending.abort(troubleWith(this.hiring.address, error));
    for (const stop of this.stops) stop();
    this.abandoned = this.dispatcher?.abandon(this.ending.signal.reason) ?? [];
  };

  private async start(): Promise<void> {
    const { timing } = this.hiring;
    const repeat = (work: () => Promise<void>): number =>
      this.stops.push(everyPulse(timing, work, this.giveUp));
    repeat(async () => this.checkPatience());
    repeat(() => this.beat());
    await this.listener.subscribe(this.vault.channel);
    this.crew = await hire(this.redis, this.hiring, this.ending.signal);
    const options = { connection: this.redis, prefix: KEY_PREFIX, streams: { events: { maxLen: 100 } } };
    this.queue = new Queue<Ticket>(this.crew.lane, options).on("error", () => {});
    await this.queue.waitUntilReady();
    this.ending.signal.throwIfAborted();
    const dispatcher = new Dispatcher(this.vault, this.queue, this.giveUp);
    this.dispatcher = dispatcher;
    this.listener.on("message", (_, notice) => dispatcher.hear(JSON.parse(notice)));
    repeat(() => dispatcher.tidy(timing.idle));
    repeat(async () => {
      // Until it listens again, workers would take the run for over and drop its tasks.
      await this.listener.ping();
      await dispatcher.audit();
    });
  }

  private async beat(): Promise<void> {
    const [members] = await Promise.all([
      membersOf(this.redis),
      this.vault.keepAlive(),
      this.listener.ping(),
    ]);
    this.pulsesUnanswered = 0;
    if (!this.crew) return;
    const threads = threadsIn(this.crew.lane, members, this.hiring);
    this.pulsesAlone = threads > 0 ? 0 : this.pulsesAlone + 1;
    if (threads > 0) this.crew = { ...this.crew, threads };
  }

  private checkPatience(): void {
    const { address, timing, progress } = this.hiring;
    const long = inSeconds(timing, "patience");
    if (++this.pulsesUnanswered > timing.patience) throw new Error(`it has not answered for ${long}`);
    if (this.pulsesUnanswered === timing.firstWait) progress?.("Waiting for Redis", 1);
    else if (this.pulsesAlone === timing.firstWait) progress?.("Waiting for a worker", 1);
    if (this.pulsesAlone < timing.patience) return;
    throw new InputError([
      `The workers at ${address.shown} have gone, and none has come for ${long}.`,
      "See what they printed, start them, and run this again.",
    ]);
  }
}

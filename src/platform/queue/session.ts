import { setMaxListeners } from "node:events";
import type { Redis } from "ioredis";
import { InputError } from "../../core/errors.ts";
import type { Advance } from "../../core/runtime.ts";
import { type JobEvent, replyField, requestField, type TaskReply, type TaskRequest } from "./messages.ts";
import { mapParts, pack, partsOf, unpack } from "./payload.ts";
import { MissingData, RunStore, randomId } from "./run-store.ts";
import type { Timing } from "./timing.ts";
import { TransferCache } from "./transfer-cache.ts";

/** Runs a task. It must not block the event loop, which has to renew the job's lock. */
export type TaskHandler = (
  task: string,
  input: unknown,
  advance: Advance,
  signal: AbortSignal,
) => Promise<unknown>;

/** A worker's state for one client's run. It is kept only in memory. */
export class WorkerSession {
  tasksDone: number = 0;
  private readonly redis: Redis;
  private readonly store: RunStore;
  private readonly downloads = new TransferCache<Uint8Array>();
  private readonly requests = new Set<TaskRequest>();
  private readonly ending = new AbortController();
  private ticksAbsent: number = 0;

  constructor(redis: Redis, store: RunStore) {
    this.redis = redis;
    this.store = store;
    setMaxListeners(0, this.ending.signal);
  }

  /** A job that ends with no reply is sent again by its client, which also counts the tries. */
  async serve(job: string, perform: TaskHandler): Promise<void> {
    try {
      const request = await this.store.getJson<TaskRequest>(requestField(job));
      this.requests.add(request);
      const reply = await this.execute(job, request, perform).finally(() => this.requests.delete(request));
      await this.store.putJson(replyField(job), reply);
      this.tasksDone++;
      this.notify({ job, replied: true });
    } catch (error) {
      if (error instanceof MissingData || this.ending.signal.aborted) return;
      this.notify({ job, error: (error as Error).message });
      throw error;
    }
  }

  /** Counts one tick. Once the client has gone, this stops its tasks, deletes its data, and returns false. */
  async checkClient(timing: Timing): Promise<boolean> {
    this.downloads.age(
      [...this.requests].flatMap(({ input }) => partsOf(input)),
      timing.idle,
    );
    this.ticksAbsent = (await RunStore.find(this.redis, timing, this.store.run)) ? 0 : this.ticksAbsent + 1;
    if (this.ticksAbsent < timing.clientTimeout) return true;
    this.end();
    await this.store.destroy();
    return false;
  }

  end(): void {
    this.ending.abort();
  }

  private async execute(job: string, request: TaskRequest, perform: TaskHandler): Promise<TaskReply> {
    const { store, downloads, ending } = this;
    const input = await mapParts(request.input, (ref) => downloads.get(ref, () => store.get(ref)));
    let done = 0;
    const advance = (amount: number): void => {
      done += amount;
      this.notify({ job, done });
    };
    let packed: ReturnType<typeof pack>;
    try {
      packed = pack(await perform(request.task, unpack(input), advance, ending.signal));
    } catch (error) {
      ending.signal.throwIfAborted();
      return error instanceof InputError ? { refusal: error.lines } : { fault: `${(error as Error).stack}` };
    }
    const output = await mapParts(packed, async (content) => {
      // The id is random, because the client deletes an output as soon as it has it, and two outputs may be equal.
      const ref = { id: randomId(), bytes: content.length };
      await store.put(ref, content);
      return ref;
    });
    return { output, done };
  }

  private notify(event: JobEvent): void {
    if (this.redis.status === "ready")
      this.redis.publish(this.store.channel, JSON.stringify(event)).catch(() => {});
  }
}

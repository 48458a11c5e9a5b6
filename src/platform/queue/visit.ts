import { setMaxListeners } from "node:events";
import type { Redis } from "ioredis";
import { InputError } from "../../core/errors.ts";
import type { Advance } from "../../core/runtime.ts";
import { Holdings } from "./holdings.ts";
import { type Notice, type Order, orderField, type Reply, replyField } from "./messages.ts";
import { mapParts, pack, partsOf, unpack } from "./parcel.ts";
import type { Timing } from "./timing.ts";
import { Missing, randomId, Vault } from "./vault.ts";

/** Does a task without holding up the event loop, which has a job's lock to renew. */
export type Perform = (
  task: string,
  input: unknown,
  advance: Advance,
  signal: AbortSignal,
) => Promise<unknown>;

/** A worker's side of one client's run. What it holds of the run is in memory alone. */
export class Visit {
  tasksDone: number = 0;
  private readonly redis: Redis;
  private readonly vault: Vault;
  private readonly downloads = new Holdings<Uint8Array>();
  private readonly orders = new Set<Order>();
  private readonly ending = new AbortController();
  private pulsesAbsent: number = 0;

  constructor(redis: Redis, vault: Vault) {
    this.redis = redis;
    this.vault = vault;
    setMaxListeners(0, this.ending.signal);
  }

  /** A job that ends with no reply is sent again by its client, which also counts the tries. */
  async serve(job: string, perform: Perform): Promise<void> {
    try {
      const order = await this.vault.getNote<Order>(orderField(job));
      this.orders.add(order);
      const reply = await this.fulfil(job, order, perform).finally(() => this.orders.delete(order));
      await this.vault.putNote(replyField(job), reply);
      this.tasksDone++;
      this.notify({ job, replied: true });
    } catch (error) {
      if (error instanceof Missing || this.ending.signal.aborted) return;
      this.notify({ job, trouble: (error as Error).message });
      throw error;
    }
  }

  /** Counts one pulse. Once the client has gone, it stops its tasks, deletes its data, and returns false. */
  async goesOn(timing: Timing): Promise<boolean> {
    this.downloads.age(
      [...this.orders].flatMap(({ input }) => partsOf(input)),
      timing.idle,
    );
    this.pulsesAbsent = (await Vault.find(this.redis, timing, this.vault.run)) ? 0 : this.pulsesAbsent + 1;
    if (this.pulsesAbsent < timing.clientSilence) return true;
    this.end();
    await this.vault.destroy();
    return false;
  }

  end(): void {
    this.ending.abort();
  }

  private async fulfil(job: string, order: Order, perform: Perform): Promise<Reply> {
    const { vault, downloads, ending } = this;
    const input = await mapParts(order.input, (label) => downloads.get(label, () => vault.get(label)));
    let done = 0;
    const advance = (amount: number): void => {
      done += amount;
      this.notify({ job, done });
    };
    let packed: ReturnType<typeof pack>;
    try {
      packed = pack(await perform(order.task, unpack(input), advance, ending.signal));
    } catch (error) {
      ending.signal.throwIfAborted();
      return error instanceof InputError ? { refusal: error.lines } : { fault: `${(error as Error).stack}` };
    }
    const output = await mapParts(packed, async (content) => {
      // Not by content: the client deletes an output as soon as it has it, and two may be alike.
      const label = { id: randomId(), bytes: content.length };
      await vault.put(label, content);
      return label;
    });
    return { output, done };
  }

  private notify(notice: Notice): void {
    if (this.redis.status === "ready")
      this.redis.publish(this.vault.channel, JSON.stringify(notice)).catch(() => {});
  }
}

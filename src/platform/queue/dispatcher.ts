import type { Queue } from "bullmq";
import { InputError } from "../../core/errors.ts";
import type { Advance } from "../../core/runtime.ts";
import { Holdings } from "./holdings.ts";
import { type Notice, type Order, orderField, type Reply, replyField, type Ticket } from "./messages.ts";
import { mapParts, type Parcel, pack, partsOf, unpack } from "./parcel.ts";
import { type Label, Missing, randomId, type Vault } from "./vault.ts";

type Part = { readonly label: Label; readonly content: Uint8Array };

/** A task that has no result yet. It keeps its input, as Redis may lose it. */
interface Errand {
  readonly id: string;
  readonly task: string;
  readonly input: Parcel<Part>;
  readonly advance?: Advance;
  readonly resolve: (output: unknown) => void;
  readonly reject: (reason: unknown) => void;
  state: "sending" | "sent" | "collecting";
  sends: number;
  done: number;
  trouble?: string;
}

/** A task that kills its worker must not be fed to every worker in turn. */
const MOST_SENDS = 5;

/**
 * Sees each task through to one result. Whatever is lost, be it a worker, a job or data, the remedy is the same:
 * a task with neither a job nor a reply is sent again.
 */
export class Dispatcher {
  private readonly errands = new Map<string, Errand>();
  private readonly uploads = new Holdings<void>();
  /** Shared memory does not change once a task has been given it, so it is hashed once. */
  private readonly labels = new WeakMap<ArrayBufferLike, Label>();
  private readonly vault: Vault;
  private readonly queue: Queue<Ticket>;
  private readonly onError: (error: unknown) => void;

  constructor(vault: Vault, queue: Queue<Ticket>, onError: (error: unknown) => void) {
    this.vault = vault;
    this.queue = queue;
    this.onError = onError;
  }

  dispatch(task: string, value: unknown, advance?: Advance): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const { body, shared } = pack(value);
      const input = {
        body: body.map((content) => ({ content, label: this.vault.labelOf(content) })),
        shared: shared.map((content) => {
          if (!this.labels.has(content.buffer)) this.labels.set(content.buffer, this.vault.labelOf(content));
          return { content, label: this.labels.get(content.buffer)! };
        }),
      };
      const id = randomId();
      this.errands.set(id, {
        id,
        task,
        input,
        advance,
        resolve,
        reject,
        state: "sending",
        sends: 0,
        done: 0,
      });
      this.send(this.errands.get(id)!).catch(this.onError);
    });
  }

  hear({ job, done = 0, replied, trouble }: Notice): void {
    const errand = this.errands.get(job);
    if (!errand) return;
    errand.trouble = trouble ?? errand.trouble;
    this.advance(errand, done);
    if (replied) this.collect(errand).catch(this.onError);
  }

  /** Finds the replies whose notices were lost, and the tasks that were. */
  async audit(): Promise<void> {
    const sent = [...this.errands.values()].filter(({ state }) => state === "sent");
    // In this order, as a worker replies before its job ends.
    const jobs = await Promise.all(sent.map(({ id }) => this.queue.getJob(id)));
    const replies = await Promise.all(sent.map(({ id }) => this.vault.has(replyField(id))));
    for (const [place, errand] of sent.entries()) {
      if (errand.state !== "sent" || !this.errands.has(errand.id)) continue;
      if (replies[place]) await this.collect(errand);
      else if (!jobs[place]) await this.send(errand);
    }
  }

  /** Frees Redis of inputs that no task has used for `idle` calls. */
  async tidy(idle: number): Promise<void> {
    const inUse = [...this.errands.values()].flatMap(({ input }) => partsOf(input).map(({ label }) => label));
    await this.vault.remove(this.uploads.age(inUse, idle));
  }

  /** Fails every task, and returns the ids of their jobs. */
  abandon(reason: unknown): string[] {
    const errands = [...this.errands.values()];
    for (const errand of errands) this.fail(errand, reason);
    return errands.map(({ id }) => id);
  }

  private async send(errand: Errand): Promise<void> {
    const { id, task, trouble } = errand;
    if (errand.sends++ === MOST_SENDS) {
      const cause = `The task "${task}" was lost ${MOST_SENDS} times${trouble ? `: ${trouble}` : "."}`;
      return this.fail(
        errand,
        new InputError([cause, "Check that the workers and Redis have enough memory."]),
      );
    }
    errand.state = "sending";
    const input = await mapParts(errand.input, async ({ label, content }) => {
      await this.uploads.get(label, () => this.vault.put(label, content));
      if (errand.sends > 1) await this.vault.put(label, content, { onlyMissing: true });
      return label;
    });
    await this.vault.putNote(orderField(id), { task, input } satisfies Order);
    const options = { jobId: id, removeOnComplete: true, removeOnFail: true };
    await this.queue.add("task", { run: this.vault.run }, options);
    if (errand.state === "sending") errand.state = "sent";
  }

  private async collect(errand: Errand): Promise<void> {
    if (errand.state === "collecting") return;
    errand.state = "collecting";
    const { id } = errand;
    try {
      const reply = await this.vault.getNote<Reply>(replyField(id));
      if ("refusal" in reply) return this.fail(errand, new InputError(reply.refusal));
      if ("fault" in reply) return this.fail(errand, new Error(`A worker failed: ${reply.fault}`));
      const output = unpack(await mapParts(reply.output, (label) => this.vault.get(label)));
      this.advance(errand, reply.done);
      this.errands.delete(id);
      errand.resolve(output);
      await this.vault.remove(partsOf(reply.output), [orderField(id), replyField(id)]);
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      await this.vault.remove([], [replyField(id)]);
      errand.state = "sent";
    }
  }

  private advance(errand: Errand, done: number): void {
    if (done <= errand.done) return;
    const amount = done - errand.done;
    errand.done = done;
    try {
      errand.advance?.(amount);
    } catch (error) {
      this.fail(errand, error);
    }
  }

  private fail({ id, reject }: Errand, reason: unknown): void {
    this.errands.delete(id);
    reject(reason);
  }
}

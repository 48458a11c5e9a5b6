import type { Queue } from "bullmq";
import { InputError } from "../../core/errors.ts";
import type { Advance } from "../../core/runtime.ts";
import {
  type JobData,
  type JobEvent,
  replyField,
  requestField,
  type TaskReply,
  type TaskRequest,
} from "./messages.ts";
import { mapParts, type Payload, pack, partsOf, unpack } from "./payload.ts";
import { type BlobRef, MissingData, type RunStore, randomId } from "./run-store.ts";
import { TransferCache } from "./transfer-cache.ts";

type Part = { readonly ref: BlobRef; readonly content: Uint8Array };

/** A task that has no result yet. It keeps its input, as Redis may lose it. */
interface PendingTask {
  readonly id: string;
  readonly task: string;
  readonly input: Payload<Part>;
  readonly advance?: Advance;
  readonly resolve: (output: unknown) => void;
  readonly reject: (reason: unknown) => void;
  state: "sending" | "sent" | "collecting";
  sends: number;
  done: number;
  error?: string;
}

/** A task that kills its worker must not be fed to every worker in turn. */
const MOST_SENDS = 5;

/**
 * Gets exactly one result for each task. A task that has neither a job nor a reply is sent again, whether a worker,
 * the job or its data was lost. BullMQ's own retries would not do, because only the client can replace data that
 * Redis has lost.
 */
export class Dispatcher {
  private readonly tasks = new Map<string, PendingTask>();
  private readonly uploads = new TransferCache<void>();
  /** Shared memory does not change once a task has been given it, so it is hashed once. */
  private readonly refs = new WeakMap<ArrayBufferLike, BlobRef>();
  private readonly store: RunStore;
  private readonly queue: Queue<JobData>;
  private readonly onError: (error: unknown) => void;

  constructor(store: RunStore, queue: Queue<JobData>, onError: (error: unknown) => void) {
    this.store = store;
    this.queue = queue;
    this.onError = onError;
  }

  dispatch(task: string, value: unknown, advance?: Advance): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const { body, shared } = pack(value);
      const input = {
        body: body.map((content) => ({ content, ref: this.store.refOf(content) })),
        shared: shared.map((content) => {
          if (!this.refs.has(content.buffer)) this.refs.set(content.buffer, this.store.refOf(content));
          return { content, ref: this.refs.get(content.buffer)! };
        }),
      };
      const id = randomId();
      this.tasks.set(id, {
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
      this.send(this.tasks.get(id)!).catch(this.onError);
    });
  }

  handleEvent({ job, done = 0, replied, error }: JobEvent): void {
    const pending = this.tasks.get(job);
    if (!pending) return;
    pending.error = error ?? pending.error;
    this.advance(pending, done);
    if (replied) this.collect(pending).catch(this.onError);
  }

  /** Collects replies whose events were lost, and sends lost tasks again. */
  async recoverLost(): Promise<void> {
    const sent = [...this.tasks.values()].filter(({ state }) => state === "sent");
    // Jobs are read before replies, because a worker stores its reply before its job ends.
    const jobs = await Promise.all(sent.map(({ id }) => this.queue.getJob(id)));
    const replies = await Promise.all(sent.map(({ id }) => this.store.has(replyField(id))));
    for (const [place, pending] of sent.entries()) {
      if (pending.state !== "sent" || !this.tasks.has(pending.id)) continue;
      if (replies[place]) await this.collect(pending);
      else if (!jobs[place]) await this.send(pending);
    }
  }

  /** Deletes the inputs that no task has used during the last `idle` ticks. */
  async removeIdleInputs(idle: number): Promise<void> {
    const inUse = [...this.tasks.values()].flatMap(({ input }) => partsOf(input).map(({ ref }) => ref));
    await this.store.remove(this.uploads.age(inUse, idle));
  }

  /** Fails every task, and returns the ids of their jobs. */
  abandon(reason: unknown): string[] {
    const tasks = [...this.tasks.values()];
    for (const pending of tasks) this.fail(pending, reason);
    return tasks.map(({ id }) => id);
  }

  private async send(pending: PendingTask): Promise<void> {
    const { id, task, error } = pending;
    if (pending.sends++ === MOST_SENDS) {
      const cause = `The task "${task}" was lost ${MOST_SENDS} times${error ? `: ${error}` : "."}`;
      return this.fail(
        pending,
        new InputError([cause, "Check that the workers and Redis have enough memory."]),
      );
    }
    pending.state = "sending";
    const input = await mapParts(pending.input, async ({ ref, content }) => {
      await this.uploads.get(ref, () => this.store.put(ref, content));
      if (pending.sends > 1) await this.store.put(ref, content, { onlyMissing: true });
      return ref;
    });
    await this.store.putJson(requestField(id), { task, input } satisfies TaskRequest);
    const options = { jobId: id, removeOnComplete: true, removeOnFail: true };
    await this.queue.add("task", { run: this.store.run }, options);
    if (pending.state === "sending") pending.state = "sent";
  }

  private async collect(pending: PendingTask): Promise<void> {
    if (pending.state === "collecting") return;
    pending.state = "collecting";
    const { id } = pending;
    try {
      const reply = await this.store.getJson<TaskReply>(replyField(id));
      if ("refusal" in reply) return this.fail(pending, new InputError(reply.refusal));
      if ("fault" in reply) return this.fail(pending, new Error(`A worker failed: ${reply.fault}`));
      const output = unpack(await mapParts(reply.output, (ref) => this.store.get(ref)));
      this.advance(pending, reply.done);
      this.tasks.delete(id);
      pending.resolve(output);
      await this.store.remove(partsOf(reply.output), [requestField(id), replyField(id)]);
    } catch (error) {
      if (!(error instanceof MissingData)) throw error;
      await this.store.remove([], [replyField(id)]);
      pending.state = "sent";
    }
  }

  private advance(pending: PendingTask, done: number): void {
    if (done <= pending.done) return;
    const amount = done - pending.done;
    pending.done = done;
    try {
      pending.advance?.(amount);
    } catch (error) {
      this.fail(pending, error);
    }
  }

  private fail({ id, reject }: PendingTask, reason: unknown): void {
    this.tasks.delete(id);
    reject(reason);
  }
}

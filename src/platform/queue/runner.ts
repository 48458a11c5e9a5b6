import type { Advance, Runner, Task } from "../../core/runtime.ts";
import { ThreadPool } from "../threads/pool.ts";
import { QueueClient } from "./client.ts";
import type { ClientSettings } from "./settings.ts";

/** Runs tasks on the workers of a queue. */
export class QueueRunner implements Runner {
  readonly isRemote: boolean = true;
  private readonly client: QueueClient;
  private readonly localThreads: number;
  private localPool: ThreadPool | undefined;

  private constructor(client: QueueClient, localThreads: number) {
    this.client = client;
    this.localThreads = localThreads;
  }

  /** `localThreads` are for the few tasks that cannot leave this machine. */
  static async open(settings: ClientSettings, localThreads: number): Promise<QueueRunner> {
    return new QueueRunner(await QueueClient.open(settings), localThreads);
  }

  get threads(): number {
    return this.client.pool.threads;
  }

  run<Input, Output>(task: Task<Input, Output>, input: Input, advance?: Advance): Promise<Output> {
    if (!task.isLocal) return this.client.call(task.name, input, advance) as Promise<Output>;
    this.localPool ??= new ThreadPool(this.localThreads);
    return this.localPool.run(task, input, advance);
  }

  async close(): Promise<void> {
    await Promise.all([this.client.close(), this.localPool?.close()]);
  }
}

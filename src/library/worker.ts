import type { ThreadReply, ThreadRequest } from "../platform/threads/pool.ts";
import "./catalogue.ts";
import { InputError } from "../core/errors.ts";
import { named } from "../core/named.ts";
import { loadWasm } from "../platform/threads/host.ts";
import { tasks } from "./tasks.ts";

export default async function work({ task, input, done, isForeign }: ThreadRequest): Promise<ThreadReply> {
  const advance = (amount: number): void => {
    done[0]! += amount;
  };
  const offered = isForeign ? tasks.filter(({ isLocal }) => !isLocal) : tasks;
  try {
    return { output: await named("task", offered, task).run(input as never, { loadWasm, advance }) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

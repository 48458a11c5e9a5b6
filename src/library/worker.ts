import "./catalogue.ts";
import { InputError } from "../core/errors.ts";
import { named } from "../core/named.ts";
import { loadWasm } from "../platform/threads/host.ts";
import { tasks } from "./tasks.ts";

export interface Request {
  readonly task: string;
  readonly input: unknown;
  /** One shared counter of the work done. */
  readonly done: Float64Array;
  /** It came from another machine, which must not reach this one's files through a local task. */
  readonly isForeign?: boolean;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type Reply = { readonly output: unknown } | { readonly refusal: string };

export default async function work({ task, input, done, isForeign }: Request): Promise<Reply> {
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

import { InputError } from "../../core/errors.ts";
import { liveTasks } from "./live/tasks.ts";
import { readPage } from "./sets/paging.ts";

const tasks = { ...liveTasks, page: readPage };

export type InsightsTasks = typeof tasks;

export interface InsightsRequest {
  readonly name: keyof InsightsTasks;
  readonly input: unknown;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type Reply = { readonly json: string } | { readonly refusal: string };

export default async function work({ name, input }: InsightsRequest): Promise<Reply> {
  try {
    return { json: JSON.stringify(await tasks[name](input as never)) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    if ((error as NodeJS.ErrnoException).code === "ENOENT")
      return { refusal: "What this reads is no longer there.\nIt may have been deleted. Choose another." };
    throw error;
  }
}

import type { Runner } from "../../core/runtime.ts";
import { loadWasm } from "./host.ts";

/** Runs tasks on the calling thread, for jobs that would be over before a worker had started. */
export const inlineRunner: Runner = {
  threads: 1,
  run: (task, input, advance = () => {}) => task.run(input, { loadWasm, advance }),
};

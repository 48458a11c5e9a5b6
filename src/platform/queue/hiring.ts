// The library's types reach this file, so it names none of Redis's: they would need Node's.

import type { Progress } from "../../core/runtime.ts";
import type { Address } from "./address.ts";
import type { Timing } from "./timing.ts";

/** What a client wants of workers. */
export interface Hiring {
  readonly address: Address;
  readonly timing: Timing;
  /** Given if the tasks are users' programs: their languages. */
  readonly languages?: readonly string[];
  readonly progress?: Progress;
  readonly warn?: (warning: string) => void;
}

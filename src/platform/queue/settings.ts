// The library's public types import this file, so it must not import those of Redis, which need Node's.

import type { Progress } from "../../core/runtime.ts";
import type { RedisAddress } from "./address.ts";
import type { Timing } from "./timing.ts";

export interface ClientSettings {
  readonly address: RedisAddress;
  readonly timing: Timing;
  /** The languages of the users' programs, if the tasks are to run those. */
  readonly languages?: readonly string[];
  readonly progress?: Progress;
  readonly warn?: (warning: string) => void;
}

// A cap on address space (`ulimit -v`), which shared servers often set. Node reserves far more than it uses.

import { readFileSync } from "node:fs";
import type { ResourceLimits } from "node:worker_threads";
import { InputError } from "../../core/errors.ts";
import { formatSize } from "../../core/limits.ts";

const MB = 1024 * 1024;
const WASM_PAGE = 65_536;
/** What Node 20 reserves before it has run anything. */
const NODE_ITSELF = 750 * MB;
/** A thread's compiled code, stack and first heap. */
const THREAD_ITSELF = 150 * MB;
/** The rest is left for the data. */
const SHARE_RESERVED = 0.65;
const ALLOCATION_FAILURE: RegExp =
  /could not allocate memory|allocation failed|out of memory|Cannot allocate Wasm memory|WebAssembly\.Memory|ERR_WORKER_(INIT_FAILED|OUT_OF_MEMORY)|ENOMEM/i;

/** Without its trap handler, Node no longer reserves 10 GB for each WebAssembly memory. */
const NO_TRAP_HANDLER: string = "--disable-wasm-trap-handler";

function readCap(): number | undefined {
  try {
    const soft = /^Max address space\s+(\d+)/m.exec(readFileSync("/proc/self/limits", "utf8"))?.[1];
    return soft === undefined ? undefined : Number(soft);
  } catch {
    // Only Linux has this file.
    return undefined;
  }
}

/** The cap in bytes, if there is one. */
export const addressSpaceCap: number | undefined = readCap();

/** A WebAssembly memory reserves all that it may grow to, and each thread has one for its parser. */
function largestWasmMemory(cap: number): number {
  return Math.min(cap / 8, 2048 * MB);
}

/** The flags that Node needs under the cap. They work only when it starts. */
export function nodeFlags(cap: number | undefined = addressSpaceCap): string[] {
  if (cap === undefined) return [];
  return [NO_TRAP_HANDLER, `--wasm-max-mem-pages=${Math.floor(largestWasmMemory(cap) / WASM_PAGE)}`];
}

/** As many of the threads as the cap has room for. No result depends on their number. */
export function threadsThatFit(wanted: number, cap: number | undefined = addressSpaceCap): number {
  if (cap === undefined) return wanted;
  const room = SHARE_RESERVED * cap - NODE_ITSELF - largestWasmMemory(cap);
  return Math.max(1, Math.min(wanted, Math.floor(room / (largestWasmMemory(cap) + THREAD_ITSELF))));
}

/** A thread otherwise reserves 512 MB for compiled code. */
export const threadLimits: ResourceLimits = addressSpaceCap === undefined ? {} : { codeRangeSizeMb: 64 };

export function hasNodeFlags(): boolean {
  return process.execArgv.includes(NO_TRAP_HANDLER);
}

/** `hasFlags` is about the process that ran out. */
export function outOfAddressSpace(cap: number, hasFlags: boolean = true): InputError {
  return new InputError([
    `This job does not fit in the ${formatSize(cap)} of address space that "ulimit -v" allows.`,
    hasFlags
      ? "Raise that limit or ask the administrator to, or try --threads 1 or fewer files."
      : `Raise that limit, or start Node with ${nodeFlags(cap).join(" ")}.`,
  ]);
}

/** A refusal that names the cap, if the error comes from it; otherwise the error itself. */
export function blamingCap(error: unknown): unknown {
  if (addressSpaceCap === undefined || error instanceof InputError) return error;
  const { message, code } = (error ?? {}) as NodeJS.ErrnoException;
  return ALLOCATION_FAILURE.test(`${code} ${message}`)
    ? outOfAddressSpace(addressSpaceCap, hasNodeFlags())
    : error;
}

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Host } from "../../core/runtime.ts";

/** Where a built file of this package lies, by its name under `imports` in package.json. */
export function locate(name: string): string {
  return createRequire(import.meta.url).resolve(name);
}

export const loadWasm: Host["loadWasm"] = (name) => readFile(locate(`#wasm/${name}.wasm`));

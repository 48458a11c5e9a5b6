import { readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { limits } from "../../core/limits.ts";
import { decodeText } from "./text.ts";
import { isSystemError } from "./tree/entry.ts";

/** Where the files that use a folder's code are usually kept. */
const NEAR: readonly string[] = [".", "test", "tests", "..", "../test", "../tests"];

/** Returns undefined if the operating system refuses the read. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    return undefined;
  }
}

/** The wanted files in and near the folders of these absolute paths. They are context, and enter no ledger. */
export function readNeighbours(
  paths: readonly string[],
  wanted: (path: string) => boolean,
): { path: string; source: string }[] {
  const folders = new Set(paths.map((path) => posix.dirname(path)));
  const near = new Set([...folders].flatMap((folder) => NEAR.map((way) => posix.join(folder, way))));
  return [...near]
    .flatMap((folder) =>
      (ifReadable(() => readdirSync(folder)) ?? []).sort().map((name) => posix.join(folder, name)),
    )
    .filter(wanted)
    .flatMap((path) => {
      const stats = ifReadable(() => statSync(path));
      const bytes =
        stats?.isFile() && stats.size <= limits.notebookSize && ifReadable(() => readFileSync(path));
      return bytes ? [{ path, source: decodeText(bytes) }] : [];
    });
}

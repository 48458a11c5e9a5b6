import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { kindOf } from "./file-kind.ts";

/** The file on disk behind a ledger's path, which may lead into an archive or to a line of a file. */
function fileBehind(path: string): string | undefined {
  const start = kindOf(path) ? path : path.replace(/:\d+$/, "");
  for (let at = start; at !== dirname(at); at = dirname(at)) {
    const kind = kindOf(at);
    if (kind) return kind === "file" ? at : undefined;
  }
  return undefined;
}

/** What `sha256sum` would print for the files behind `paths`. */
export async function hashInputs(paths: readonly string[]): Promise<{ path: string; sha256: string }[]> {
  const hashes: { path: string; sha256: string }[] = [];
  for (const path of new Set(paths.map(fileBehind))) {
    if (path === undefined) continue;
    const hash = createHash("sha256");
    await pipeline(createReadStream(path), hash);
    hashes.push({ path, sha256: hash.digest("hex") });
  }
  return hashes;
}

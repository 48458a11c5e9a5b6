import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { locate } from "../threads/host.ts";

/** The code in these folders never runs in a task. */
const LEFT_OUT = /^(cli|server|web)\//;

let known: string | undefined;

/**
 * Two machines compute the same bits only if their build ids match. Installs from git share a version number, so the
 * code is hashed too. Node's major version is included because it fixes V8's mathematical functions.
 */
export function buildId(): string {
  if (known) return known;
  const built = dirname(dirname(locate("#worker")));
  const paths = readdirSync(built, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(js|py|wasm)$/.test(path) && !LEFT_OUT.test(path));
  const hash = createHash("sha256");
  for (const path of paths.sort()) hash.update(readFileSync(join(built, path)));
  const { version } = JSON.parse(readFileSync(locate("#package"), "utf8"));
  known = `ductus ${version} (build ${hash.digest("hex").slice(0, 8)}, Node ${Number.parseInt(process.versions.node, 10)})`;
  return known;
}

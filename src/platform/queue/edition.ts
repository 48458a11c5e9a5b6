import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { locate } from "../threads/host.ts";

/** These compute nothing for a task. */
const LEFT_OUT = /^(cli|server|web|reports)\//;

let known: string | undefined;

/**
 * What two machines must have in common to compute the same bits. Installs from git share a version number, so
 * the code is hashed too. Node's major version fixes V8's mathematical functions.
 */
export function edition(): string {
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

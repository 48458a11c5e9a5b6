import { basename, dirname, join, resolve, sep } from "node:path";
import { orUnavailable, Unavailable } from "../../../platform/http/unavailable.ts";
import { Git } from "./run-git.ts";

/** Where a repository keeps its things. */
export interface RepositoryLocation {
  /** As it was given. */
  readonly path: string;
  /** Holds `objects` and `shallow`. */
  readonly store: string;
  readonly top: string;
  /** The path from `top` to what was given. */
  readonly folder: string;
  readonly commit: string;
}

/** The only call that reads the repository's config. It looks up names, and with these settings runs nothing. */
export async function locateRepository(
  path: string,
  revision: string,
  timeoutMs: number,
): Promise<RepositoryLocation> {
  const git = new Git(["-C", resolve(path), "-c", "core.fsmonitor=false"], {}, timeoutMs);
  // One value at a time, since a path can hold a line break.
  const ask = async (...args: string[]): Promise<string> =>
    (await git.run("rev-parse", ...args)).replace(/\n$/, "");
  const [store, up, folder, commit] = await Promise.all([
    ask("--path-format=absolute", "--git-common-dir"),
    ask("--show-cdup"),
    ask("--show-prefix"),
    orUnavailable(ask("--verify", "--end-of-options", `${revision}^{commit}`)),
  ]);
  if (commit instanceof Unavailable || !/^[0-9a-f]{40,64}$/.test(commit))
    throw new Unavailable(revision === "HEAD" ? "has no commits" : `has no commit "${revision}"`);
  return {
    path: path.replaceAll(sep, "/").replace(/(?<=.)\/+$/, ""),
    store,
    top: join(path, up),
    folder,
    commit,
  };
}

function homeOf({ store }: RepositoryLocation): string[] {
  return (basename(store) === ".git" ? dirname(store) : store.replace(/\.git$/, "")).split(/[\\/]/);
}

/** Names each repository by its folder, with as many parent folders as it takes to tell it from the others. */
export function repositoryNames(locations: readonly RepositoryLocation[]): string[] {
  const homes = locations.map(homeOf);
  return homes.map((home) => {
    let rivals = homes.filter((other) => other.at(-1) === home.at(-1) && other.join("/") !== home.join("/"));
    let depth = 1;
    while (rivals.length > 0) {
      depth++;
      rivals = rivals.filter((other) => other.at(-depth) === home.at(-depth));
    }
    return home.slice(-depth).join("/");
  });
}

import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { chmod, lstat, mkdir, readdir, readFile, rm, utimes } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { isAbsolute, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { ZodType } from "zod";

/** Each entry takes at least one block of the disk. */
const MOST_ENTRIES = 100_000;
/** An entry, or the temporary file of one whose writer was killed. */
const OWN_FILE = /^[\da-f]{64}\.json(\.\d+)?$/;

/** A container's user may have no home folder. */
export function homeFolder(): string | undefined {
  try {
    return isAbsolute(homedir()) ? realpathSync(homedir()) : undefined;
  } catch {
    return undefined;
  }
}

export function cacheFolder(name: string): string {
  const { XDG_CACHE_HOME: base } = process.env;
  if (base && isAbsolute(base)) return join(base, "ductus", name);
  const home = homeFolder();
  return home ? join(home, ".cache", "ductus", name) : join(tmpdir(), `ductus-${name}-${process.getuid?.()}`);
}

/**
 * Keeps each value in a file named by a hash of all that it depends on, so that any number of processes can share the
 * cache. `cacache` would not do: it cannot make its files private, and it has no limit on its size.
 */
export class DiskCache<Value> {
  readonly folder: string;
  private readonly schema: ZodType<Value>;
  private readonly most: number;
  private entries: number | undefined;

  constructor(schema: ZodType<Value>, folder: string, most: number = MOST_ENTRIES) {
    this.schema = schema;
    this.folder = folder;
    this.most = most;
  }

  /** Makes the folder, for this user alone. A folder that others can write to could hold planted values. */
  async open(): Promise<this> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const stats = await lstat(this.folder);
    // Windows has neither these owners nor these modes.
    if (!process.getuid) return this;
    if (!stats.isDirectory() || stats.uid !== process.getuid())
      throw new Error("it is not a folder of your own");
    if (stats.mode & 0o022) await this.clear();
    await chmod(this.folder, 0o700);
    return this;
  }

  /** A damaged entry counts as missing. */
  async get(key: readonly unknown[]): Promise<Value | undefined> {
    try {
      const path = this.pathOf(key);
      const value = this.schema.parse(JSON.parse(await readFile(path, "utf8")));
      await utimes(path, new Date(), new Date());
      return value;
    } catch {
      return undefined;
    }
  }

  async set(key: readonly unknown[], value: Value): Promise<void> {
    await writeFileAtomic(this.pathOf(key), JSON.stringify(value), { mode: 0o600, fsync: false });
    this.entries = this.entries === undefined ? await this.count() : this.entries + 1;
    if (this.entries > this.most) await this.keepOnly(Math.floor(0.9 * this.most));
  }

  async count(): Promise<number> {
    return (await this.paths()).length;
  }

  clear(): Promise<void> {
    return this.keepOnly(0);
  }

  /** Deletes all but the `count` entries that were used last. */
  private async keepOnly(count: number): Promise<void> {
    this.entries = count;
    const used: { path: string; time: number }[] = [];
    for (const path of await this.paths()) {
      used.push({ path, time: (await lstat(path).catch(() => undefined))?.mtimeMs ?? 0 });
    }
    for (const { path } of used.sort((a, b) => b.time - a.time).slice(count)) await rm(path, { force: true });
  }

  private async paths(): Promise<string[]> {
    const names = await readdir(this.folder).catch(() => []);
    return names.filter((name) => OWN_FILE.test(name)).map((name) => join(this.folder, name));
  }

  private pathOf(key: readonly unknown[]): string {
    return join(this.folder, `${createHash("sha256").update(JSON.stringify(key)).digest("hex")}.json`);
  }
}

import { statSync } from "node:fs";

/** What lies at a path. It is undefined if nothing does, or if the path cannot be read. */
export function kindOf(path: string): "file" | "folder" | "other" | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other";
  } catch {
    return undefined;
  }
}

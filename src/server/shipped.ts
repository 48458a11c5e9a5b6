import { dirname, join } from "node:path";
import { locate } from "../platform/threads/host.ts";

/** A path within the installed package. */
export function shipped(path: string): string {
  return join(dirname(locate("#package")), path);
}

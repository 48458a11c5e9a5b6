import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";

/** The limit on removed and added lines together. A diff takes time in the square of their number. */
export const MOST_CHANGED_LINES: number = 4000;

/** A diff for `git apply` and `patch -p1`. It is undefined past the limit. */
export function unifiedDiff(path: string, before: string, after: string): string | undefined {
  const name = path.replace(/^\/+/, "");
  // The tab before each label tells `patch` where a name with spaces ends.
  return createTwoFilesPatch(`a/${name}`, `b/${name}`, before, after, "original", "rewritten", {
    context: 3,
    maxEditLength: MOST_CHANGED_LINES,
    headerOptions: FILE_HEADERS_ONLY,
  });
}

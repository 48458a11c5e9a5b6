const WINDOW = 100;
const BASE = 37n;
const END_OF_FILE = "\uFFFF";

/**
 * For each line, the `primaryLocationLineHash` that GitHub's upload action would work out, and warns if it does not
 * find. It covers the 100 characters from the line's start, spaces aside, so edits elsewhere leave it as it is.
 */
export function lineHashes(lines: readonly string[]): string[] {
  const dense = lines.map((line) => line.replace(/[ \t]/g, ""));
  const text = dense.join("\n") + END_OF_FILE + "\0".repeat(WINDOW);
  const counts = new Map<bigint, number>();
  let start = 0;
  return dense.map(({ length }) => {
    let hash = 0n;
    for (let at = start; at < start + WINDOW; at++)
      hash = BigInt.asUintN(64, hash * BASE + BigInt(text.charCodeAt(at)));
    start += length + 1;
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash.toString(16)}:${counts.get(hash)}`;
  });
}

import { hashText, mix } from "../../core/hash.ts";
import { KeyIndex } from "../../core/key-index.ts";
import { stretchKeys, type WordedLine, wordedLines } from "./lines.ts";

const RUN_LINES: number = 3;

/** The exact hash of the run that begins at each worded line, with the blank lines and brackets inside it. */
function exactRuns(lines: readonly string[], worded: readonly WordedLine[]): Int32Array {
  const hashes = lines.map((line) => hashText(line));
  return new Int32Array(Math.max(0, worded.length - RUN_LINES + 1)).map((_, first) => {
    let hash = 0;
    for (let at = worded[first]!.number; at <= worded[first + RUN_LINES - 1]!.number; at++)
      hash = mix(hash, hashes[at]!);
    return hash;
  });
}

/** The keys of the runs that more than half of the students share byte for byte. */
export function findSharedRuns(submissions: readonly (readonly string[])[]): Set<number> {
  const handedIn = submissions.filter((files) => files.some((source) => source.trim() !== ""));
  const index = new KeyIndex();
  const holders: number[] = [];
  const lastHolder: number[] = [];
  const files = handedIn.flatMap((sources, student) =>
    sources.map((source) => {
      const lines = source.split("\n");
      const runs = exactRuns(lines, wordedLines(lines)).map((hash) => index.add(hash));
      for (const run of runs) {
        if (lastHolder[run] !== student) holders[run] = (holders[run] ?? 0) + 1;
        lastHolder[run] = student;
      }
      return { source, runs };
    }),
  );
  const isShared = (run: number): boolean => holders[run]! > Math.max(1, handedIn.length / 2);
  const keys = new Set<number>();
  const seen = new Set<number>();
  for (const { source, runs } of files) {
    let worded: WordedLine[] | undefined;
    for (let first = runs.length - 1, following = 0; first >= 0; first--) {
      following = isShared(runs[first]!) ? Math.min(following + 1, RUN_LINES + 1) : 0;
      if (following === 0) continue;
      // Longer stretches too, for a formatter that joins lines.
      const stretch = runs
        .subarray(first, first + following)
        .reduce((joint, run) => mix(joint, index.keys[run]!), 0);
      if (seen.has(stretch)) continue;
      seen.add(stretch);
      worded ??= wordedLines(source.split("\n"));
      for (const key of stretchKeys(worded, first, 2).slice(RUN_LINES - 1, RUN_LINES - 1 + following))
        keys.add(key);
    }
  }
  return keys;
}

/** The lines of every copy of a shared run, however it is laid out. */
export function sharedLines(worded: readonly WordedLine[], shared: ReadonlySet<number>): Set<number> {
  const found = new Set<number>();
  if (shared.size === 0) return found;
  for (let first = 0, end = 0; first < worded.length; first++) {
    const more = stretchKeys(worded, first, 2).findLastIndex((key) => shared.has(key));
    if (more < 0) continue;
    for (end = Math.max(end, worded[first]!.number); end <= worded[first + more]!.number; end++)
      found.add(end);
  }
  return found;
}

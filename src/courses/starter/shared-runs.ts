import { hashText, mix } from "../../core/hash.ts";
import { findRuns, type KeyedLine, RunIndex } from "../../syntax/repeated-lines.ts";
import { hasWord, stretchKeys, type WordedLine, wordedLines } from "./lines.ts";

const RUN_LINES: number = 3;

/** The key of the run that begins at each worded line. It is exact, and includes the blank lines and brackets inside. */
function exactRuns(source: string): Int32Array {
  const lines = source.split("\n").map(
    (text, number): KeyedLine => ({
      start: number,
      end: number + 1,
      key: hashText(text),
      length: 0,
      role: hasWord(text) ? undefined : "filler",
    }),
  );
  const runs = findRuns(lines, { fewestLines: RUN_LINES, mostLines: RUN_LINES, fewestCharacters: 0 });
  return Int32Array.from(runs, ({ key }) => key);
}

/** The keys of the runs that more than half of the students share byte for byte. */
export function findSharedRuns(submissions: readonly (readonly string[])[]): Set<number> {
  const handedIn = submissions.filter((files) => files.some((source) => source.trim() !== ""));
  const students = new RunIndex();
  const files = handedIn.flatMap((sources) => {
    const own = sources.map((source) => ({ source, runs: exactRuns(source) }));
    students.add(own.flatMap(({ runs }) => [...runs]));
    return own;
  });
  const isShared = (run: number): boolean => students.holders(run) > Math.max(1, handedIn.length / 2);
  const keys = new Set<number>();
  const seen = new Set<number>();
  for (const { source, runs } of files) {
    let worded: WordedLine[] | undefined;
    for (let first = runs.length - 1, following = 0; first >= 0; first--) {
      following = isShared(runs[first]!) ? Math.min(following + 1, RUN_LINES + 1) : 0;
      if (following === 0) continue;
      // Longer stretches too, for a formatter that joins lines.
      const stretch = runs.subarray(first, first + following).reduce((joint, run) => mix(joint, run), 0);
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

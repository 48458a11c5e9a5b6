// Finds runs of lines that several texts have in common. Starter code, pasted boilerplate and copied blocks differ
// only in which lines count as equal, how long a run must be, and how many texts must hold it.

import { mix } from "../core/hash.ts";
import { KeyIndex } from "../core/key-index.ts";

/** From `start` up to `end`, in whichever unit the caller chose: characters or lines. */
interface Stretch {
  readonly start: number;
  readonly end: number;
}

export interface KeyedLine extends Stretch {
  /** Equal lines have equal keys. A line without one is in no run. */
  readonly key: number | undefined;
  /** How many characters it adds to a run. */
  readonly length: number;
  /** `filler` is part of a run's key, but neither starts a run nor counts as a line. `whole` is a run by itself. */
  readonly role?: "filler" | "whole";
}

export interface LineRun extends Stretch {
  readonly key: number;
}

export interface RunSize {
  readonly fewestLines: number;
  /** A run grows up to this many lines to reach `fewestCharacters`. */
  readonly mostLines: number;
  readonly fewestCharacters: number;
}

/** From each line, the shortest run that is long enough, if there is one. The runs overlap, and are in order. */
export function findRuns(lines: readonly KeyedLine[], size: RunSize): LineRun[] {
  const runs: LineRun[] = [];
  for (let first = 0; first < lines.length; first++) {
    const { start, role } = lines[first]!;
    if (role === "filler") continue;
    for (let at = first, key = 0, count = 0, characters = 0; count < size.mostLines; at++) {
      const line = lines[at];
      if (line?.key === undefined) break;
      key = mix(key, line.key);
      if (line.role === "filler") continue;
      count++;
      characters += line.length;
      if (role !== "whole" && (count < size.fewestLines || characters < size.fewestCharacters)) continue;
      runs.push({ key, start, end: line.end });
      break;
    }
  }
  return runs;
}

/** Counts how many holders have each run. A holder may be a file, or all of one person's files. */
export class RunIndex {
  private readonly index: KeyIndex = new KeyIndex();
  private readonly counts: number[] = [];

  /** The keys of all the runs so far. Valid until the next `add`. */
  get keys(): Int32Array {
    return this.index.keys;
  }

  /** Adds one holder. A run that it has several times counts once. */
  add(keys: Iterable<number>): void {
    for (const key of new Set(keys)) {
      const number = this.index.add(key);
      this.counts[number] = (this.counts[number] ?? 0) + 1;
    }
  }

  holders(key: number): number {
    const number = this.index.find(key);
    return number < 0 ? 0 : this.counts[number]!;
  }
}

/** The stretches that the wanted runs cover, joined where they overlap or touch. */
export function coveredStretches(runs: readonly LineRun[], isWanted: (key: number) => boolean): Stretch[] {
  const stretches: { start: number; end: number }[] = [];
  for (const { start, end, key } of runs) {
    if (!isWanted(key)) continue;
    const last = stretches.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else stretches.push({ start, end });
  }
  return stretches;
}

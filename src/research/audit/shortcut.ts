import { KeyIndex } from "../../core/key-index.ts";
import { range } from "../../core/lists.ts";
import type { AuditedCorpus } from "./corpus.ts";
import type { AuditFinding, Leak } from "./finding-schema.ts";

/** Things that files may have in common, numbered from 0. */
export interface Clues {
  /** The hash of each clue. */
  readonly keys: Int32Array;
  /** The distinct clues of each file. */
  readonly ofFile: readonly Int32Array[];
  /** In how many of one author's files a clue must be before it counts as theirs. */
  readonly leastFiles: number;
}

export interface Ownership {
  /** For each clue, the one author who uses it, or `NOBODY`. */
  readonly owners: Int32Array;
  readonly fileCounts: Int32Array;
}

export const NOBODY: number = -1;
const HIGH: number = 0.2;
const MEDIUM: number = 0.05;

export function gatherClues(
  { documents }: AuditedCorpus,
  leastFiles: number,
  hashesOf: (file: number) => readonly number[],
): Clues {
  const index = new KeyIndex();
  const ofFile = documents.map((_, file) =>
    Int32Array.from(new Set(hashesOf(file).map((hash) => index.add(hash)))),
  );
  return { keys: index.keys, ofFile, leastFiles };
}

/** Finds who owns each clue, from `files` alone. */
export function ownership(
  { labels }: AuditedCorpus,
  { keys, ofFile, leastFiles }: Clues,
  files: readonly number[] = range(labels.length),
): Ownership {
  const owners = new Int32Array(keys.length);
  const fileCounts = new Int32Array(keys.length);
  for (const file of files) {
    for (const clue of ofFile[file]!) {
      if (fileCounts[clue]!++ === 0) owners[clue] = labels[file]!;
      else if (owners[clue] !== labels[file]) owners[clue] = NOBODY;
    }
  }
  for (let clue = 0; clue < keys.length; clue++) if (fileCounts[clue]! < leastFiles) owners[clue] = NOBODY;
  return { owners, fileCounts };
}

function vote(clues: Int32Array, { owners, fileCounts }: Ownership): number {
  const votes = new Map<number, number>([[NOBODY, 0]]);
  let best = NOBODY;
  for (const clue of clues) {
    const owner = owners[clue]!;
    if (owner === NOBODY) continue;
    votes.set(owner, (votes.get(owner) ?? 0) + fileCounts[clue]!);
    if (votes.get(owner)! > votes.get(best)!) best = owner;
  }
  return best;
}

/** Names each held-out file after the author who alone has its clues in the training files. */
export function measureLeak(corpus: AuditedCorpus, clues: Clues): Leak {
  let tested = 0;
  let answered = 0;
  let right = 0;
  for (const { train, test } of corpus.folds) {
    const learned = ownership(corpus, clues, train);
    for (const file of test) {
      const guess = vote(clues.ofFile[file]!, learned);
      tested++;
      if (guess !== NOBODY) answered++;
      if (guess === corpus.labels[file]) right++;
    }
  }
  return { tested, answered, right, accuracy: right / Math.max(tested, 1), chance: corpus.chance };
}

/** Rates a shortcut by the share of a result that it could account for. */
export function severityOfShare(share: number): AuditFinding["severity"] {
  return share >= HIGH ? "high" : share >= MEDIUM ? "medium" : "low";
}

/** A shortcut whose answers are within two standard deviations of guessing is no leak, however many they are. */
export function severityOf({ answered, right, accuracy, chance }: Leak): AuditFinding["severity"] {
  const byLuck = answered * chance + 2 * Math.sqrt(answered * chance * (1 - chance));
  return right > byLuck ? severityOfShare(accuracy) : "low";
}

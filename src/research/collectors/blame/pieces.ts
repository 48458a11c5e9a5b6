import { normaliseSource } from "../../../core/document.ts";
import { distinctSorted } from "../../../core/lists.ts";
import type { BlameRange, Credit } from "./repository.ts";

/** What one person wrote of a file. */
export interface AuthoredPiece {
  readonly author: string;
  readonly source: string;
  /** When its newest line was written. */
  readonly seconds: number;
  /** Lines count from 1. This is absent if the piece is the whole file. */
  readonly lines?: readonly [first: number, last: number];
}

export interface PieceOptions {
  /** The fewest lines, blank ones aside, of a run within a file that others wrote in too. */
  readonly minLines: number;
  readonly wholeFiles: boolean;
}

interface LineRun {
  readonly author?: string;
  readonly first: number;
  last: number;
  filled: number;
  seconds: number;
}

const UNBLAMED: Credit = { nobody: "no commit that blame names" };

/** Blank lines belong to nobody, and do not end a run. */
function runsOf(lines: readonly string[], credits: readonly Credit[]): LineRun[] {
  const runs: LineRun[] = [];
  for (const [index, line] of lines.entries()) {
    if (!/\S/.test(line)) continue;
    const credit = credits[index]!;
    const { author, seconds } = "author" in credit ? credit : { author: undefined, seconds: 0 };
    if (runs.length === 0 || runs.at(-1)!.author !== author)
      runs.push({ author, first: index, last: index, filled: 0, seconds });
    const run = runs.at(-1)!;
    run.last = index;
    run.filled++;
    run.seconds = Math.max(run.seconds, seconds);
  }
  return runs;
}

/** The whole file if one person wrote it, or else its long runs; or why there are none. `text` keeps its CRs, as git counts only LFs. */
export function piecesOf(
  text: string,
  stretches: readonly BlameRange[],
  { minLines, wholeFiles }: PieceOptions,
): AuthoredPiece[] | string {
  const lines = text.split(/(?<=\n)/);
  const credits = lines.map(() => UNBLAMED);
  for (const { start, count, credit } of stretches) credits.fill(credit, start, start + count);
  const runs = runsOf(lines, credits);
  const [{ author, seconds } = { author: undefined, seconds: 0 }] = runs;
  if (runs.length === 1 && author !== undefined) return [{ author, seconds, source: normaliseSource(text) }];

  const pieces = (wholeFiles ? [] : runs).flatMap(
    ({ author, first, last, filled, seconds }): AuthoredPiece[] => {
      if (author === undefined || filled < minLines) return [];
      const source = normaliseSource(lines.slice(first, last + 1).join(""));
      return [{ author, seconds, source, lines: [first + 1, last + 1] }];
    },
  );
  if (pieces.length > 0) return pieces;
  if (runs.some((run) => run.author !== undefined))
    return wholeFiles ? "not all by one author" : `no one author has a run of ${minLines} lines in it`;
  const causes = credits.flatMap((credit) => ("nobody" in credit ? credit.nobody : []));
  return `has only lines from ${distinctSorted(causes).join("; ")}`;
}

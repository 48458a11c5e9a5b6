import { addWordlessLines, blocksOf } from "./blocks.ts";
import { givenLines, indexGivenCode } from "./given-code.ts";
import { wordedLines } from "./lines.ts";
import { findSharedRuns, sharedLines } from "./shared-runs.ts";

/**
 * Finds the lines (from 0) of any answer to one assignment that are starter code: what the `given` texts hold, and
 * runs of three or more lines that most of the `submissions` share. Either may have been reformatted.
 */
export function starterFinder(
  submissions: readonly (readonly string[])[],
  given: readonly string[],
): (source: string) => Set<number> {
  const shared = findSharedRuns(submissions);
  const givenCode = indexGivenCode(given);
  return (source) => {
    if (shared.size === 0 && given.length === 0) return new Set();
    const lines = source.split("\n");
    const worded = wordedLines(lines);
    const starter = sharedLines(worded, shared);
    if (starter.size === 0 && given.length === 0) return starter;
    const blocks = blocksOf(lines, worded);
    if (given.length > 0) for (const number of givenLines(worded, blocks, givenCode)) starter.add(number);
    if (starter.size > 0) addWordlessLines(starter, lines, worded, blocks);
    return new Set([...starter].sort((a, b) => a - b));
  };
}

/** The starter lines of each student's files in one assignment. */
export function findStarterLines(
  submissions: readonly (readonly string[])[],
  given: readonly string[],
): Set<number>[][] {
  const starterLinesOf = starterFinder(submissions, given);
  return submissions.map((files) => files.map(starterLinesOf));
}

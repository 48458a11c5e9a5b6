import { addWordlessLines, blocksOf } from "./blocks.ts";
import { givenLines, indexGivenCode } from "./given-code.ts";
import { wordedLines } from "./lines.ts";
import { findSharedRuns, sharedLines } from "./shared-runs.ts";

/**
 * For each student's files in one assignment, the lines (from 0) that are starter code: what the `given` texts
 * hold, and runs of three or more lines that most of the class share. Either may have been reformatted.
 */
export function findStarterLines(
  submissions: readonly (readonly string[])[],
  given: readonly string[],
): Set<number>[][] {
  const shared = findSharedRuns(submissions);
  const givenCode = indexGivenCode(given);
  const starterLinesOf = (source: string): Set<number> => {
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
  return submissions.map((files) => files.map(starterLinesOf));
}

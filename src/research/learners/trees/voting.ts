import { range, spans } from "../../../core/lists.ts";
import { forEachCell, type Matrix } from "../../../core/matrix.ts";
import { addLeaf, asFloats, SPLIT_WORDS, type Trees } from "./tree.ts";

/** How many cells are spread out at once. */
const TABLE_CELLS = 2 ** 22;

/** Sends the rows down each tree together, so that a node is fetched once and reads one short column. */
function addVotes({ roots, words }: Trees, table: Float32Array, height: number, votes: Float32Array[]): void {
  const thresholds = asFloats(words);
  const rows = Int32Array.from(range(votes.length));
  const waiting: number[] = [];
  for (const root of roots) {
    waiting.push(root, 0, rows.length);
    while (waiting.length > 0) {
      let end = waiting.pop()!;
      const start = waiting.pop()!;
      let node = waiting.pop()!;
      while (words[node]! >= 0) {
        const column = words[node]! * height;
        const threshold = thresholds[node + 1]!;
        let middle = start;
        for (let at = start; at < end; at++) {
          const row = rows[at]!;
          rows[at] = rows[middle]!;
          rows[middle] = row;
          middle += +(table[column + row]! <= threshold);
        }
        const right = node + words[node + 2]!;
        if (middle === start) node = right;
        else {
          if (middle < end) waiting.push(right, middle, end);
          node += SPLIT_WORDS;
          end = middle;
        }
      }
      for (let at = start; at < end; at++) addLeaf(words, node, votes[rows[at]!]!);
    }
  }
}

/** For each row, the mean over the trees of its leaf's share of each class. */
export async function averageLeaves(trees: Trees, matrix: Matrix): Promise<Float32Array[]> {
  const height = Math.max(1, Math.min(matrix.rows, Math.floor(TABLE_CELLS / matrix.columns)));
  const table = new Float32Array(height * matrix.columns);
  const votes = range(matrix.rows).map(() => new Float32Array(trees.classCount));
  for (const [start, end] of spans(matrix.rows, height)) {
    const spread = (factor: number): void => {
      for (let row = start; row < end; row++) {
        forEachCell(matrix, row, (column, value) => {
          table[column * height + row - start] = factor * value;
        });
      }
    };
    spread(1);
    addVotes(trees, table, height, votes.slice(start, end));
    spread(0);
  }
  for (const row of votes) {
    for (let label = 0; label < row.length; label++) row[label]! /= trees.roots.length;
  }
  return votes;
}

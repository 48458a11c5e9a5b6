import type { Dataset } from "../../../../core/dataset.ts";
import { mean } from "../../../../core/lists.ts";
import { type Cut, Cutter, sortedColumns, TIE } from "./cuts.ts";

export interface C45Node {
  readonly rows: Int32Array;
  /** How many of its rows are not of its commonest class. */
  errors: number;
  split?: { readonly cut: Cut; readonly left: C45Node; readonly right: C45Node };
}

/** The ratio alone would favour cutting off a few cases, so a cut must also gain as much as the average. */
export function chooseCut(cuts: readonly Cut[]): Cut | undefined {
  const average = mean(cuts.map(({ gain }) => gain));
  let best: Cut | undefined;
  for (const cut of cuts) {
    if (cut.gain >= average - TIE && cut.ratio > (best?.ratio ?? 0) + TIE) best = cut;
  }
  return best;
}

/** Partitions the items in place, keeping their order on each side. */
function divide(
  items: Int32Array,
  spare: Int32Array,
  goesLeft: (item: number) => boolean,
): [Int32Array, Int32Array] {
  let left = 0;
  let right = 0;
  for (let at = 0; at < items.length; at++) {
    if (goesLeft(items[at]!)) items[left++] = items[at]!;
    else spare[right++] = items[at]!;
  }
  items.set(spare.subarray(0, right), left);
  return [items.subarray(0, left), items.subarray(left)];
}

/** The branches of an unpruned tree, each before those below it. */
export function growNodes({ matrix, labels, classCount }: Dataset, minLeaf: number): C45Node[] {
  const columns = sortedColumns(matrix);
  const { starts, indices, values } = columns;
  const cutter = new Cutter(columns, labels, minLeaf);
  const totals = new Int32Array(classCount);
  const isLeft = new Uint8Array(matrix.rows);
  const spare = new Int32Array(Math.max(matrix.rows, values.length));
  const nodes: C45Node[] = [];
  const waiting: [C45Node, cells: Int32Array][] = [
    [{ rows: labels.map((_, row) => row), errors: 0 }, indices.map((_, cell) => cell)],
  ];
  while (waiting.length > 0) {
    const [node, cells] = waiting.pop()!;
    const { rows } = node;
    nodes.push(node);
    totals.fill(0);
    node.errors = rows.length - rows.reduce((most, row) => Math.max(most, ++totals[labels[row]!]!), 0);
    const cut = node.errors > 0 && chooseCut(cutter.cutsOf(cells, totals, rows.length));
    if (!cut) continue;
    for (const row of rows) isLeft[row] = Number(cut.threshold >= 0);
    for (let cell = starts[cut.column]!; cell < starts[cut.column + 1]!; cell++) {
      isLeft[indices[cell]!] = Number(values[cell]! <= cut.threshold);
    }
    const [leftRows, rightRows] = divide(rows, spare, (row) => isLeft[row] === 1);
    const [leftCells, rightCells] = divide(cells, spare, (cell) => isLeft[indices[cell]!] === 1);
    node.split = { cut, left: { rows: leftRows, errors: 0 }, right: { rows: rightRows, errors: 0 } };
    waiting.push([node.split.right, rightCells], [node.split.left, leftCells]);
  }
  return nodes;
}

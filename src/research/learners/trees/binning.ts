import type { Dataset } from "../../../core/dataset.ts";
import { inTurn, type Runner, type Task } from "../../../core/runtime.ts";
import { BIN_BITS, type Binned, emptyBinned } from "./binned.ts";
import { cutBins, firstAtLeast } from "./bins.ts";

const CELLS_A_TASK = 2 ** 19;

/** Neighbouring columns, from `first`, and how many values each has. */
type Block = { readonly first: number; readonly counts: Int32Array };

/** The block's values and their rows, column after column. */
function readBlock({ matrix, sources }: Binned, { first, counts }: Block): [Float32Array, Int32Array] {
  const { starts, indices, values } = matrix;
  const next = new Int32Array(counts.length + 1);
  for (let index = 0; index < counts.length; index++) next[index + 1] = next[index]! + counts[index]!;
  const cells = new Float32Array(next[counts.length]!);
  const rows = new Int32Array(cells.length);
  for (let row = 0; row < sources.length; row++) {
    const end = starts[sources[row]! + 1]!;
    let at = firstAtLeast(indices, starts[sources[row]!]!, end, first);
    for (; at < end && indices[at]! < first + counts.length; at++) {
      const place = next[indices[at]! - first]!++;
      cells[place] = values[at]!;
      rows[place] = row;
    }
  }
  return [cells, rows];
}

function binBlock(binned: Binned, block: Block): void {
  const { slots, dense, sparseStarts, sparse, zeroBins, binStarts, lows, highs, labels } = binned;
  const [values, rows] = readBlock(binned, block);
  const sorted = values.slice();
  for (let index = 0, start = 0; index < block.counts.length; start += block.counts[index++]!) {
    const column = block.first + index;
    const end = start + block.counts[index]!;
    const ownHighs = highs.subarray(binStarts[column]);
    const bins = cutBins(sorted.subarray(start, end).sort(), lows.subarray(binStarts[column]), ownHighs);
    zeroBins[column] = firstAtLeast(ownHighs, 0, bins, 0);
    const denseStart = slots[column]! * labels.length;
    const isSparse = sparseStarts[column + 1]! > sparseStarts[column]!;
    if (denseStart >= 0) dense.fill(zeroBins[column]!, denseStart, denseStart + labels.length);
    for (let at = start; at < end; at++) {
      const bin = firstAtLeast(ownHighs, 0, bins, values[at]!);
      if (denseStart >= 0) dense[denseStart + rows[at]!] = bin;
      if (isSparse) sparse[sparseStarts[column]! + at - start] = (rows[at]! << BIN_BITS) | bin;
    }
  }
}

function copyToRows({ slots, dense, byRow, labels }: Binned, { first, counts }: Block): void {
  const own = slots.subarray(first, first + counts.length).filter((slot) => slot >= 0);
  const rows = labels.length;
  const width = byRow.length / rows;
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < own.length; at++) byRow[row * width + own[at]!] = dense[own[at]! * rows + row]!;
  }
}

export const binTask: Task<{ binned: Binned; block: Block }, void> = {
  name: "bin-columns",
  isLocal: true,
  async run({ binned, block }) {
    binBlock(binned, block);
    if (binned.byRow.length > 0) copyToRows(binned, block);
  },
};

export async function binColumns(data: Dataset, runner: Runner): Promise<Binned> {
  const { columns, indices } = data.matrix;
  const counts = new Int32Array(columns);
  for (let at = 0; at < indices.length; at++) counts[indices[at]!]!++;
  const binned = emptyBinned(data, counts);
  const blockCells = Math.min(CELLS_A_TASK, indices.length / runner.threads);
  const blocks: Block[] = [];
  for (let first = 0, end = 1, cells = 0; end <= columns; end++) {
    cells += counts[end - 1]!;
    if (cells <= blockCells && end < columns) continue;
    blocks.push({ first, counts: counts.slice(first, end) });
    first = end;
    cells = 0;
  }
  await inTurn(blocks, runner, (block) => runner.run(binTask, { binned, block }));
  return binned;
}

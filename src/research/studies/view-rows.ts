import { KeyIndex } from "../../core/key-index.ts";
import { pick, range, sum } from "../../core/lists.ts";
import type { Matrix } from "../../core/matrix.ts";
import { indexOfColumns, type ViewColumns } from "../../style/learners/linear/columns.ts";
import type { Features } from "../../style/views/family.ts";

/** What one or two people do says nothing of a group, and a saved model should not hold it. */
const FEWEST_USERS = 3;
/** The most columns of one view. Beyond it, the rarest are dropped. */
const MOST_COLUMNS = 150_000;

/**
 * A feature counts for its rarity among authors, and for less the more its users repeat it, as that makes it theirs
 * and not their group's. Only keys that `stride` divides are kept. No label plays a part, so one choice serves every
 * shuffle.
 */
export function chooseViewColumns(
  authors: readonly (readonly Features[])[],
  view: number,
  stride: number,
): ViewColumns {
  const index = new KeyIndex(1 << 16);
  const [users, files, lastUser]: [number[], number[], number[]] = [[], [], []];
  for (const [author, own] of authors.entries()) {
    for (const features of own) {
      const keys = features[view]!;
      for (let at = 0; at < keys.length; at++) {
        if (keys[at]! % stride !== 0) continue;
        const number = index.add(keys[at]!);
        files[number] = (files[number] ?? 0) + 1;
        users[number] = (users[number] ?? 0) + Number(lastUser[number] !== author);
        lastUser[number] = author;
      }
    }
  }
  const fewest = Math.max(
    FEWEST_USERS,
    (Int32Array.from(users)
      .sort()
      .at(-MOST_COLUMNS - 1) ?? 0) + 1,
  );
  const kept = range(users.length).filter((number) => users[number]! >= fewest);
  return {
    keys: Int32Array.from(pick(index.keys, kept)),
    scales: Float32Array.from(
      kept,
      (number) =>
        (1 + Math.log(authors.length / users[number]!)) * Math.sqrt(users[number]! / files[number]!),
    ),
  };
}

/** Turns files into rows. Each view of a file has the length of its weight, and a last column is always 1. */
export class ViewRows {
  readonly columns: number;
  private readonly views: readonly ViewColumns[];
  private readonly weights: readonly number[];
  private readonly indexes: readonly KeyIndex[];

  constructor(views: readonly ViewColumns[], weights: readonly number[]) {
    this.views = views;
    this.weights = weights;
    this.indexes = views.map(indexOfColumns);
    this.columns = sum(views.map(({ keys }) => keys.length)) + 1;
  }

  /** One row for each list of files: their mean. Within a row, columns come in no order. */
  pooled(pools: readonly (readonly Features[])[]): Matrix {
    const cells = new Float32Array(this.columns);
    const touched = new Int32Array(this.columns);
    const found = new Int32Array(this.columns);
    const rows = pools.map((files) => {
      let count = 0;
      for (const features of files) {
        let offset = 0;
        for (const [view, { scales }] of this.views.entries()) {
          const [index, keys] = [this.indexes[view]!, features[view]!];
          let [present, squares] = [0, 0];
          for (let at = 0; at < keys.length; at++) {
            const column = index.find(keys[at]!);
            if (column < 0) continue;
            found[present++] = column;
            squares += scales[column]! ** 2;
          }
          const factor = this.weights[view]! / files.length / Math.sqrt(squares);
          for (let at = 0; at < present; at++) {
            const column = offset + found[at]!;
            if (cells[column] === 0) touched[count++] = column;
            cells[column]! += factor * scales[found[at]!]!;
          }
          offset += scales.length;
        }
      }
      touched[count++] = this.columns - 1;
      cells[this.columns - 1] = 1;
      const indices = touched.slice(0, count);
      const values = new Float32Array(count);
      for (let at = 0; at < count; at++) {
        values[at] = cells[indices[at]!]!;
        cells[indices[at]!] = 0;
      }
      return { indices, values };
    });
    const starts = new Int32Array(rows.length + 1);
    for (const [row, { indices }] of rows.entries()) starts[row + 1] = starts[row]! + indices.length;
    const [indices, values] = [new Int32Array(starts.at(-1)!), new Float32Array(starts.at(-1)!)];
    for (const [row, piece] of rows.entries()) {
      indices.set(piece.indices, starts[row]);
      values.set(piece.values, starts[row]);
    }
    return { rows: rows.length, columns: this.columns, starts, indices, values };
  }

  single(files: readonly Features[]): Matrix {
    return this.pooled(files.map((features) => [features]));
  }
}

import { KeyIndex } from "../../../core/key-index.ts";
import { sum } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";

/** Documents as rows of unit length, in which a feature that is present counts for its rarity. */
export interface RarityMatrix {
  /** Within a row, columns come in no order. */
  readonly matrix: Matrix;
  /** Each column's key and rarity. */
  readonly keys: Int32Array;
  readonly values: Float32Array;
}

/** A feature needs 3 documents, or fewer in these corpora. */
const Corpus = { tiny: 100, small: 500 } as const;

/** No label plays a part, or a held-out document would have helped to choose the features that find its author. */
export function rarityMatrix(view: readonly Int32Array[], mostColumns: number): RarityMatrix {
  const index = new KeyIndex(1 << 16);
  const numbers = new Int32Array(sum(view.map((keys) => keys.length)));
  let end = 0;
  for (const keys of view) for (let at = 0; at < keys.length; at++) numbers[end++] = index.add(keys[at]!);
  const files = new Int32Array(index.size);
  for (let at = 0; at < numbers.length; at++) files[numbers[at]!]!++;

  const documents = view.filter((keys) => keys.length > 0).length;
  const fewest = Math.max(
    documents < Corpus.tiny ? 1 : documents < Corpus.small ? 2 : 3,
    files.length > mostColumns ? files.toSorted().at(-mostColumns - 1)! + 1 : 0,
  );
  let columns = 0;
  const columnOf = files.map((count) => (count >= fewest ? columns++ : -1));
  const keys = index.keys.filter((_, number) => columnOf[number]! >= 0);
  const values = Float32Array.from(
    files.filter((count) => count >= fewest),
    (count) => 1 + Math.log((1 + documents) / (1 + count)),
  );

  const starts = new Int32Array(view.length + 1);
  const cells = new Float32Array(sum(files.filter((count) => count >= fewest)));
  for (let row = 0, from = 0, to = 0; row < view.length; row++) {
    let squares = 0;
    for (const stop = from + view[row]!.length; from < stop; from++) {
      const column = columnOf[numbers[from]!]!;
      if (column < 0) continue;
      numbers[to++] = column;
      squares += values[column]! ** 2;
    }
    const length = Math.sqrt(squares);
    for (let at = starts[row]!; at < to; at++) cells[at] = values[numbers[at]!]! / length;
    starts[row + 1] = to;
  }
  const indices = numbers.subarray(0, cells.length);
  return { matrix: { rows: view.length, columns, starts, indices, values: cells }, keys, values };
}

import { range } from "../../../core/lists.ts";
import type { Matrix } from "../../../core/matrix.ts";
import { Random } from "../../../core/random.ts";
import type { Task } from "../../../core/runtime.ts";
import type { Features } from "../../views/family.ts";
import { applyLinear, emptyLinear, type Linear } from "../linear.ts";
import { squaredLength } from "../products/distances.ts";
import { chooseColumns, rowsOf, type ViewColumns, type Weighted } from "./columns.ts";
import { descendCoordinates } from "./coordinate-descent.ts";

/** Linear SVMs on views: one for each class against the rest, or between two classes one, for the second. */
export type Separator = { readonly views: readonly ViewColumns[]; readonly linear: Linear };

const DESCENT = { C: 4, tolerance: 0.1, iterations: 30 } as const;
/** The limit for each view. With many classes, each gets fewer columns, which bounds the time and the model's size. */
const MOST_WEIGHTS = 400_000;

function fitSeparator(examples: Weighted, seed: number): Separator {
  const { features, labels, classCount, costs } = examples;
  const targets = classCount === 2 ? [1] : range(classCount);
  const views = range(features[0]!.length).map((view) =>
    chooseColumns(examples, view, Math.ceil(MOST_WEIGHTS / targets.length)),
  );
  const matrix = rowsOf(views, features);
  const squares = Float64Array.from(labels, (_, row) => squaredLength(matrix, row));
  const linear = emptyLinear(matrix.columns, targets.length);
  for (const [output, target] of targets.entries()) {
    const signs = Int8Array.from(labels, (label) => (label === target ? 1 : -1));
    const weights = descendCoordinates(matrix, squares, signs, DESCENT, new Random(seed, "separator"), costs);
    for (let column = 0; column < weights.length; column++)
      linear.weights[column * targets.length + output] = weights[column]!;
  }
  return { views, linear };
}

export const fitSeparatorTask: Task<{ examples: Weighted; seed: number }, Separator> = {
  name: "fit-separator",
  run: async ({ examples, seed }) => fitSeparator(examples, seed),
};

/** Each class's margin, for a row that `rowsOf` made. */
export function marginsAt({ linear }: Separator, matrix: Matrix, row: number): Float32Array {
  const margins = applyLinear(linear, matrix, row);
  return Float32Array.from(linear.outputs === 1 ? [-margins[0]!, margins[0]!] : margins);
}

export function marginsOf(separator: Separator, documents: readonly Features[]): Float32Array[] {
  const matrix = rowsOf(separator.views, documents);
  return documents.map((_, row) => marginsAt(separator, matrix, row));
}

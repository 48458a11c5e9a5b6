import type { Settings } from "../../../core/part.ts";
import { summariseColumns } from "./column-summary.ts";
import { mapCells } from "./map-cells.ts";
import type { Step } from "./step.ts";

type State = { readonly centres: Float32Array; readonly deviations: Float32Array };

/**
 * Centring fills a column's zeros and changes no distance. So in a matrix wider than this, only the columns that
 * are at least half full are centred.
 */
const NARROW = 256;

export const standardise: Step<Settings, State> = {
  name: "standardise",
  summary: "Gives each column a standard deviation of 1, and centres it unless the matrix is wide and sparse",
  defaults: {},
  async fit({ matrix }) {
    const { rows, columns, indices, values } = matrix;
    const { lows, highs, means, nonZeros } = summariseColumns(matrix);
    const squares = means.map((mean, column) => (rows - nonZeros[column]!) * mean ** 2);
    for (let at = 0; at < values.length; at++)
      squares[indices[at]!]! += (values[at]! - means[indices[at]!]!) ** 2;
    return {
      centres: Float32Array.from(means, (mean, column) =>
        columns <= NARROW || 2 * nonZeros[column]! >= rows ? mean : 0,
      ),
      deviations: Float32Array.from(squares, (total, column) =>
        lows[column] === highs[column] ? 0 : Math.sqrt(total / rows),
      ),
    };
  },
  apply: ({ centres, deviations }, matrix) =>
    mapCells(matrix, (column, value) =>
      deviations[column] === 0 ? 0 : (value - centres[column]!) / deviations[column]!,
    ),
  columns: (_, before) => [...before],
};

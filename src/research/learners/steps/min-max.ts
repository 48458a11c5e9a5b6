import type { Settings } from "../../../core/part.ts";
import { summariseColumns } from "../../../style/learners/steps/column-summary.ts";
import { mapCells } from "../../../style/learners/steps/map-cells.ts";
import type { Step } from "../../../style/learners/steps/step.ts";

export const minMax: Step<Settings, { readonly lows: Float32Array; readonly highs: Float32Array }> = {
  name: "min-max",
  summary: "Scales each column to run from 0 to 1",
  defaults: {},
  async fit({ matrix }) {
    const { lows, highs } = summariseColumns(matrix);
    return { lows, highs };
  },
  apply: ({ lows, highs }, matrix) =>
    mapCells(matrix, (column, value) => {
      const width = highs[column]! - lows[column]!;
      return width === 0 ? 0 : Math.min(1, Math.max(0, (value - lows[column]!) / width));
    }),
  columns: (_, before) => [...before],
};

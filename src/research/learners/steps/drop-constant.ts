import { range } from "../../../core/lists.ts";
import { pickColumns } from "../../../core/matrix.ts";
import type { Settings } from "../../../core/part.ts";
import { summariseColumns } from "../../../style/learners/steps/column-summary.ts";
import type { Step } from "../../../style/learners/steps/step.ts";

export const dropConstant: Step<Settings, { readonly kept: Int32Array }> = {
  name: "drop-constant",
  summary: "Drops the columns that have one value in all training files",
  defaults: {},
  async fit({ matrix }) {
    const { lows, highs } = summariseColumns(matrix);
    return {
      kept: Int32Array.from(range(matrix.columns).filter((column) => lows[column] !== highs[column])),
    };
  },
  apply: ({ kept }, matrix) => (kept.length === matrix.columns ? matrix : pickColumns(matrix, kept)),
  columns: ({ kept }, before) => Array.from(kept, (column) => before[column]!),
};

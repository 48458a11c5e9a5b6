import { buildMatrix, forEachCell } from "../../../core/matrix.ts";
import type { Settings } from "../../../core/part.ts";
import type { Step } from "../../../style/learners/steps/step.ts";

export const unitLength: Step<Settings, Settings> = {
  name: "unit-length",
  summary: "Scales each row to length 1",
  defaults: {},
  fit: async () => ({}),
  apply: (_, matrix) =>
    buildMatrix(matrix.rows, matrix.columns, (row, set) => {
      let squares = 0;
      forEachCell(matrix, row, (_, value) => {
        squares += value ** 2;
      });
      forEachCell(matrix, row, (column, value) => set(column, value / (Math.sqrt(squares) || 1)));
    }),
  columns: (_, before) => [...before],
};

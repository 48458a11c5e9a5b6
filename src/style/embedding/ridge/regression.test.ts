import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { pick, range } from "../../../core/lists.ts";
import { buildMatrix } from "../../../core/matrix.ts";
import { Random } from "../../../core/random.ts";
import { dot } from "../../../core/vectors.ts";
import { host } from "../../../platform/threads/context.fixture.ts";
import { classCodes } from "./codes.ts";
import { fitRidge } from "./regression.ts";

const RIDGE = 0.5;
const random = new Random(1, "test");
const rows = range(110).map(() =>
  range(300).map(() => (random.fraction() < 0.1 ? random.fraction() - 0.3 : 0)),
);
const targets = rows.map(() => Float32Array.from(range(32), () => random.fraction()));
const matrix = buildMatrix(110, 300, (row, set) => {
  for (const [column, value] of rows[row].entries()) set(column, value);
});

/** By the primal normal equations. */
function exact(kept) {
  const x = new Matrix(pick(rows, kept));
  const y = new Matrix(pick(targets, kept).map((target) => [...target]));
  return solve(x.transpose().mmul(x).add(Matrix.eye(300).mul(RIDGE)), x.transpose().mmul(y));
}

const furthest = (found, expected) =>
  expected.to1DArray().reduce((most, value, at) => Math.max(most, Math.abs(value - found[at])), 0);

test.each([110, 40])("finds ridge regression's weights in blocks of %i", async (blockRows) => {
  const { weights } = await fitRidge(matrix, targets, { ridge: RIDGE, blockRows, sweeps: 40 }, host);
  expect(furthest(weights, exact(range(110)))).toBeLessThan(1e-3);
});

test("a held-out prediction is that of a fit without the row", async () => {
  const { heldOut } = await fitRidge(matrix, targets, { ridge: RIDGE, blockRows: 110, sweeps: 1 }, host);
  const without = exact(range(110).filter((row) => row !== 100));
  expect(furthest(heldOut[100], new Matrix([rows[100]]).mmul(without))).toBeLessThan(1e-4);
});

test("classes have directions at right angles, or nearly so where they outnumber the dimensions", () => {
  const codes = classCodes(400, 128, 0);
  const overlaps = codes.map((code) => Math.abs(dot(code, codes[3])));
  expect(overlaps.slice(0, 128)).toEqual(range(128).map((label) => expect.closeTo(Number(label === 3))));
  expect(Math.max(...overlaps.slice(128))).toBeLessThan(0.4);
});

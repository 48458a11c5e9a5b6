import { test } from "vitest";
import peer from "../../../research/learners/networks/networks.fixture.json" with { type: "json" };
import { expectClose } from "../../../research/learners/problems.fixture.ts";
import { minimise } from "./lbfgs.ts";

function rosenbrock(scale, seen = []) {
  return async (point, gradient) => {
    const x = Array.from(point, (cell) => cell / scale);
    seen.push(x);
    gradient.fill(0);
    let value = 0;
    for (let at = 0; at + 1 < x.length; at++) {
      const off = x[at + 1] - x[at] ** 2;
      value += 100 * off ** 2 + (1 - x[at]) ** 2;
      gradient[at] += (-400 * off * x[at] - 2 * (1 - x[at])) / scale;
      gradient[at + 1] += (200 * off) / scale;
    }
    return value;
  };
}

test.each(peer.paths)("looks at the points that SciPy does: path %#", async ({ scale, points }) => {
  const seen = [];
  const start = Float32Array.from(points[0], (cell) => cell * scale);
  await minimise(rosenbrock(scale, seen), start, { iterations: 12, tolerance: 0 }, () => {});
  // Rounding to floats grows along the valley.
  expectClose(seen, points, 5e-3);
});

test("ends at the minimum when it can go no further", async () => {
  const point = Float32Array.of(-1.2, 1);
  await minimise(rosenbrock(1), point, { iterations: 1e6, tolerance: 0 }, () => {});
  expectClose([point], [[1, 1]], 1e-4);
});

import { expect, test } from "vitest";
import { fromRows } from "../../core/matrix.ts";
import { highestColumn } from "./highest.ts";

test("gives the softmax of each row's standardised scores", async () => {
  const [apart, level] = await highestColumn.predict(
    null,
    fromRows([
      [100, 900],
      [0, 0],
    ]),
  );
  expect(apart[1]).toBeCloseTo(1 / (1 + Math.exp(-2)), 6);
  expect([...level]).toEqual([0.5, 0.5]);
});

test("needs one column for each class", async () => {
  const fit = (row) =>
    highestColumn.fit({ matrix: fromRows([row, row]), labels: Int32Array.of(0, 1), classCount: 2 });
  await expect(fit([1, 2])).resolves.toBeNull();
  await expect(fit([1, 2, 3])).rejects.toThrow(/each of the 2 authors, and these features have 3/);
});

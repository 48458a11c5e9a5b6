import { expect, test } from "vitest";
import { configure } from "../../core/part.ts";
import { softVoting } from "./estimators.ts";
import neighbours from "./neighbours/neighbours.fixture.json" with { type: "json" };
import networks from "./networks/networks.fixture.json" with { type: "json" };
import { expectClose, predicted, problems } from "./problems.fixture.ts";

const members = [
  { name: "knn", settings: {} },
  { name: "logistic", settings: { C: 0.5 } },
];

test.each([
  [[], 0.5],
  [[1, 3], 0.25],
  [[0, 2], 0],
])("with weights %j, gives the mean of scikit-learn's probabilities", async (weights, share) => {
  const expected = neighbours.probabilities.dense.map((row, at) =>
    row.map((chance, label) => share * chance + (1 - share) * networks.converged.dense[at][label]),
  );
  expectClose(await predicted(softVoting, problems.dense, { members, weights }), expected, 2e-3);
});

test.each([
  [{ members: [] }, "members must list learners"],
  [{ members: [null] }, "members must list learners"],
  [{ members: [{ name: "knn" }] }, "each with a name and settings"],
  [{ members: [{ name: "voting", settings: {} }] }, /no voting member "voting". Choose from: .*knn/],
  [{ members: [{ name: "knn", settings: { C: 1 } }] }, 'knn has no setting "C"'],
  [{ members, weights: [1] }, "one number for each member"],
  [{ members, weights: [0, 0] }, "not all 0"],
  [{ members, weights: [2, "1"] }, "must be numbers"],
])("refuses %j", (settings, message) => {
  expect(() => configure(softVoting, settings)).toThrow(message);
});

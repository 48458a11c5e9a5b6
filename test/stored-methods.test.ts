// test/models/ keeps models of the other methods, trained on synthetic work, with the answers of the release that
// wrote them. `recipe` has the feature sets of code, every scaler and every learner. Never write them again: if
// this test fails, users' models have changed their meaning.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { attribute } from "../src/index.ts";

const stored = (name: string) => fileURLToPath(new URL(`models/${name}`, import.meta.url));
const answers = JSON.parse(readFileSync(stored("methods.json"), "utf8"), (_, value) =>
  typeof value === "number" ? expect.closeTo(value, 4) : value,
);

test.each(["recipe", "multimodal", "prose"])("a stored %s model ranks authors as it did", async (name) => {
  const { results } = await attribute({
    model: stored(`${name}.ductus`),
    inputs: [stored("methods-questioned.jsonl")],
  });
  expect(results).toEqual(answers[name]);
});

// test/models/ keeps a detector, trained on synthetic code, with the answers of the release that wrote it. Never
// write them again: if this test fails, users' detectors have changed their meaning.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { detect } from "../src/index.ts";

const stored = (ending: string) => fileURLToPath(new URL(`models/detector${ending}`, import.meta.url));

test("a stored detector answers as it did", async () => {
  const answers = JSON.parse(readFileSync(stored(".json"), "utf8"), (key, value) => {
    // That release had another name for the same verdict.
    if (key === "verdict" && value === "human") return "not-flagged";
    return typeof value === "number" ? expect.closeTo(value, 4) : value;
  });
  expect(
    await detect({
      model: stored(".ductus"),
      inputs: [stored("-questioned.jsonl")],
      human: [stored("-human.jsonl")],
    }),
  ).toMatchObject(answers);
});

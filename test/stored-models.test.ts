// test/models/ keeps a model of each format, trained on synthetic code, with the answers of the release that wrote
// it. Never write them again: if one of these tests fails, users' models have changed their meaning.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { range } from "../src/core/lists.ts";
import { enter } from "../src/platform/intake/files.fixture.ts";
import { MODEL_FORMAT } from "../src/platform/store/load-model.ts";
import { attribute, enrol, verify } from "./command.fixture.ts";

const stored = (name: string) => fileURLToPath(new URL(`models/${name}`, import.meta.url));

describe.each(range(MODEL_FORMAT).map((index) => index + 1))("a model of format %i", (format) => {
  const model = stored(`format-${format}.ductus`);
  const answers = JSON.parse(readFileSync(stored(`format-${format}.json`), "utf8"), (_, value) =>
    typeof value === "number" ? expect.closeTo(value, 4) : value,
  );

  test("attributes as it did", async () => {
    expect((await attribute(model, stored("questioned.jsonl"), "--top", "3")).results).toEqual(
      answers.results,
    );
  });

  test("verifies as it did", async () => {
    const { questioned } = await verify(
      "--known",
      stored("known.jsonl"),
      "--background",
      model,
      stored("questioned.jsonl"),
    );
    expect(questioned.map((file) => file.log10Lr)).toEqual(answers.ratios);
  });

  test("takes in a new author", async () => {
    enter({});
    await enrol(model, stored("known.jsonl"), "-o", "m.ductus");
    expect((await attribute("m.ductus", stored("questioned.jsonl"))).results[1].candidates[0].author).toBe(
      "outsider",
    );
  });
});

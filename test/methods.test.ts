import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { featuresResultSchema, methodsResultSchema } from "../src/index.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { listed } from "../src/research/methods/methods.ts";
import { attribute, ductus, evaluate, expectRefusal, train } from "./command.fixture.ts";
import { syntheticCorpus } from "./synthetic/corpus.fixture.ts";

const all = syntheticCorpus({ authors: 6, tasks: 7 }).map((document) => ({
  ...document,
  attributes: { Desk: `desk ${document.author}` },
}));
const isHeld = ({ task }) => task === all[0].task;
const files = {
  "known.jsonl": jsonLines(all.filter((each) => !isHeld(each))),
  "held.jsonl": jsonLines(all.filter(isHeld)),
};
const rightShare = ({ results }) =>
  results.filter(({ id, candidates }) => id.startsWith(candidates[0].author)).length / results.length;

test.each([...listed.slice(1).map(({ method }) => ["--method", method.name]), ["--learner", "linear-svm"]])(
  "%s %s gives from a saved model what evaluate measures",
  async (...flags) => {
    enter(files);
    await train("known.jsonl", "-o", "m.ductus", ...flags);
    const { accuracy } = await evaluate("known.jsonl", "--test", "held.jsonl", "--threads", "2", ...flags);
    expect(rightShare(await attribute("m.ductus", "held.jsonl"))).toBe(accuracy);
  },
);

test("a method of named columns is calibrated, and cannot be enrolled into", async () => {
  const corpus = syntheticCorpus({ authors: 14, tasks: 8 });
  enter({
    "known.jsonl": jsonLines(corpus.filter((each) => !isHeld(each))),
    "held.jsonl": jsonLines(corpus.filter(isHeld)),
  });
  const { calibration } = await train(
    "known.jsonl",
    "-o",
    "m.ductus",
    "--method",
    "char-traits",
    "--learner",
    "logistic",
  );
  expect(calibration.calibrated).toBe(true);
  const named = (await attribute("m.ductus", "held.jsonl")).results.filter(
    ({ verdict }) => verdict === "attributed",
  );
  expect(named.length).toBeGreaterThan(5);
  expect(rightShare({ results: named })).toBe(1);
  expectRefusal(await ductus("enrol", "m.ductus", "held.jsonl"), /--method ductus/);
});

test("side attributes reach a model only on request, with a warning", async () => {
  enter({ ...files, "bare.py": all[0].source });
  const flags = ["--method", "metrics-ngrams", "--features", "similarity"];
  await train("known.jsonl", "-o", "plain.ductus", ...flags);
  expect(readFileSync("plain.ductus").includes("desk")).toBe(false);
  const { warnings } = await train("known.jsonl", "-o", "m.ductus", ...flags, "--side-attributes", "desk");
  expect(warnings.join()).toMatch(/facts about the author/);
  expect(rightShare(await attribute("m.ductus", "held.jsonl"))).toBe(1);
  expect((await attribute("m.ductus", "bare.py")).warnings.join()).toMatch(/"desk", which 1 file lacks/);
  expectRefusal(
    await ductus("train", "known.jsonl", "-o", "m.ductus", ...flags, "--side-attributes", "age"),
    /Choose from: Desk/,
  );
});

test("a listed recipe, saved as JSON, is a method", async () => {
  enter(files);
  const { methods } = methodsResultSchema.parse(JSON.parse((await ductus("methods", "--json")).stdout));
  writeFileSync(
    "mine.json",
    JSON.stringify({ ...methods.find(({ name }) => name === "scap").recipe, name: "mine" }),
  );
  const { contenders } = await evaluate("known.jsonl", "--folds", "2", "--method", "mine.json,scap");
  expect(contenders.map(({ name, accuracy }) => [name, accuracy])).toEqual([
    ["mine", contenders[1].accuracy],
    ["scap", contenders[0].accuracy],
  ]);
  writeFileSync("mine.json", "{");
  expectRefusal(await ductus("train", "known.jsonl", "-o", "m.ductus", "--method", "mine.json"), /not JSON/);
});

describe("features", () => {
  const run = async (...args) =>
    featuresResultSchema.parse(
      JSON.parse((await ductus("features", "known.jsonl", ...args, "--json")).stdout),
    );
  const read = (path) => parse(readFileSync(path), { bom: true, columns: true });

  test("writes the thesis's 48 named columns, in the corpus's order", async () => {
    enter(files);
    expect((await run("-o", "f.csv")).columns).toHaveLength(18 + 20 + 9 + 1);
    const rows = read("f.csv");
    const known = all.filter((each) => !isHeld(each));
    expect(
      rows.map((row) => [row.id, row["attribute.Desk"], Number(row["metrics.software-metrics.characters"])]),
    ).toEqual(known.map(({ id, attributes, source }) => [id, attributes.Desk, source.length]));
  });

  test("test rows change no training row, and sparse text holds the same cells", async () => {
    enter(files);
    const { columns } = await run("-o", "f.csv");
    await run("-o", "f.mtx", "--test", "held.jsonl");
    expect(read("f.rows.csv").map(({ part }) => part)).toEqual([
      ...Array(36).fill("train"),
      ...Array(6).fill("test"),
    ]);
    expect(read("f.columns.csv").map(({ column }) => column)).toEqual(columns.map(({ name }) => name));
    const cells = read("f.csv").flatMap((row, at) =>
      columns.flatMap(({ name }, column) =>
        row[name] === "0" ? [] : `${at + 1} ${column + 1} ${row[name]}`,
      ),
    );
    expect(
      readFileSync("f.mtx", "utf8")
        .split("\n")
        .slice(3, 3 + cells.length),
    ).toEqual(cells);
  });

  test("leaves a user's file alone", async () => {
    enter({ ...files, "f.csv": "id,grade\n" });
    expectRefusal(await ductus("features", "known.jsonl", "-o", "f.csv"), /left alone/);
  });
});

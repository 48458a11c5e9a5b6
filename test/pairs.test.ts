import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { buildPairs, scorePairs } from "../src/index.ts";
import { enter, jsonLines, utf16 } from "../src/platform/intake/files.fixture.ts";
import { buildPairsResultSchema } from "../src/research/operations/pairs/build.declaration.ts";
import {
  type ScorePairsOptions,
  scorePairsResultSchema,
} from "../src/research/operations/pairs/score.declaration.ts";
import { completion, mockEndpoint, recordsIn } from "./collect.fixture.ts";
import { ductus, expectRefusal } from "./command.fixture.ts";
import { CLUMSY, fenced, LARGEST_INPUTS, SIMPLER } from "./rewrite.fixture.ts";

/** Synthetic, and written by the first release of the format. Never write it again. */
const STORED = fileURLToPath(new URL("models/pairs-1.jsonl", import.meta.url));
const PADDED = `${CLUMSY}${"\n".repeat(80)}`;
const records = [
  { id: "clumsy", source: PADDED, attributes: { Expertise: "low" } },
  { id: "simple", source: SIMPLER, attributes: { Expertise: "Intermediate" } },
  { id: "broken", source: "def (:\n" },
  { id: "loose", source: "print(1)\n", task: "" },
].map((record) => ({ task: "largest", language: "python", ...record }));

async function scored(options: Partial<ScorePairsOptions>) {
  const result = await scorePairs({ pairs: STORED, part: "all", threads: 1, cache: false, ...options });
  expect(scorePairsResultSchema.parse(result)).toEqual(result);
  const of = (generator: string, kind = "transformation") =>
    result.scores.find((each) => each.generator === generator && each.kind === kind)!;
  return { ...result, of };
}

test("pairs are written, and the ledger accounts for the rest", async () => {
  enter({ "c.jsonl": jsonLines(records) });
  const options = { corpus: ["c.jsonl"], output: "p.jsonl", threads: 1, split: "within-task" };
  const result = buildPairsResultSchema.parse(await buildPairs(options));
  expect(recordsIn("p.jsonl").toSorted((a, b) => (a.id < b.id ? -1 : 1))).toMatchObject([
    { id: "clumsy", kind: "transformation", source: PADDED, target: SIMPLER, split: "within-task" },
    { id: "simple", kind: "identity", source: SIMPLER, target: SIMPLER },
  ]);
  expect(result.targetExpertise).toBe("intermediate");
  expect(result.warnings[0]).toMatch(/memorising/);
  expect(result.ledger.map(({ reason }) => reason)).toEqual([
    undefined,
    undefined,
    "has syntax errors",
    expect.stringMatching(/no task/),
  ]);
  await expect(buildPairs({ ...options, targetExpertise: "low" })).rejects.toThrow(
    /no program by an author of low/,
  );
  await expect(buildPairs({ ...options, output: "c.jsonl" })).rejects.toThrow(/left alone/);
});

test("a stored file of pairs scores a copy as perfect on identity pairs alone", async () => {
  const { of } = await scored({});
  expect(of("copy", "identity")).toMatchObject({ pairs: 1, bleu: 1, rougeL: { f1: 1 }, passRate: null });
  // Of the target's 35 tokens the source lacks "max" and two commas; it has 59.
  expect(of("copy")).toMatchObject({
    rouge1: { recall: 32 / 35, precision: 32 / 59 },
    parseRate: 1,
    qualityGain: 0,
  });
  expect(of("copy", "all").rouge1.recall).toBeCloseTo((1 + 32 / 35) / 2);
});

test("gains count only for outputs that work, and deleting blank lines earns no gain with layout aside", {
  tags: ["sandbox"],
}, async () => {
  const outputs = {
    right: SIMPLER,
    squeezed: CLUMSY,
    wrong: "a = 1\nprint(a + 1)\n",
    broken: "def (:",
    empty: "",
  };
  enter({ "in.jsonl": jsonLines(LARGEST_INPUTS) });
  for (const [name, output] of Object.entries(outputs))
    writeFileSync(name, jsonLines([{ id: "clumsy", output }]));
  const { of } = await scored({ outputs: Object.keys(outputs), run: true, runInputs: ["in.jsonl"] });
  const [{ sourceQuality, targetQuality }] = recordsIn(STORED).filter(({ id }) => id === "clumsy");
  expect(of("right")).toMatchObject({
    bleu: 1,
    passRate: 1,
    improvedRate: 1,
    qualityGain: expect.closeTo(targetQuality - sourceQuality, 9),
  });
  expect(of("squeezed")).toMatchObject({ passRate: 1, layoutFreeGain: 0, improvedRate: 0 });
  expect(of("squeezed").qualityGain).toBeGreaterThan(0.05);
  expect(of("wrong")).toMatchObject({ parseRate: 1, passRate: 0, qualityGain: 0 });
  expect([of("broken").parseRate, of("empty").parseRate]).toEqual([0, 0]);
  expect(of("right", "identity")).toMatchObject({ answered: 0, bleu: 0, passRate: 0 });
});

test("a source that is not deterministic counts for no generator's pass rate", {
  tags: ["sandbox"],
}, async () => {
  const pair = { ...recordsIn(STORED)[0], source: "import os, sys\nprint(os.urandom(9))\n" };
  enter({ "p.jsonl": jsonLines([pair]), "in.jsonl": jsonLines(LARGEST_INPUTS.slice(0, 1)) });
  const { scores, warnings } = await scored({ pairs: "p.jsonl", run: true, runInputs: ["in.jsonl"] });
  expect(scores.map(({ passRate }) => passRate)).toEqual([null, null]);
  expect(warnings).toEqual([expect.stringMatching(/leaves out 1 of 1 pair.*another output each time/)]);
});

test("outputs may be saved in any usual way, and each line that is not used is accounted for", async () => {
  const lines = jsonLines([
    { id: "clumsy", output: SIMPLER.replaceAll("\n", "\r\n") },
    { id: 7, output: "" },
    { id: "simple", source: "" },
  ]);
  enter({ "o.jsonl": utf16(`\r\n${lines.replaceAll("\n", "\r\n")}{`), "twice.jsonl": lines + lines });
  const { of, ledger } = await scored({ outputs: ["o.jsonl"] });
  expect(of("o.jsonl").bleu).toBe(1);
  expect(ledger.slice(2).map(({ path, reason }) => `${path} ${reason}`)).toEqual([
    'o.jsonl:3 no pair has the id "7"',
    expect.stringMatching(/^o.jsonl:4 its "output" is missing/),
    expect.stringMatching(/^o.jsonl:5 not valid JSON/),
  ]);
  await expect(scored({ outputs: ["twice.jsonl"] })).rejects.toThrow(/Duplicate id "clumsy"/);
});

test("an endpoint never sees the target, and its outputs can be kept and scored again", async () => {
  enter({});
  const { url, asked } = await mockEndpoint((response) => response.end(completion(fenced(SIMPLER))));
  const first = await scored({ endpoint: url, save: "kept.jsonl" });
  expect(asked.find(({ prompt }) => prompt.includes(CLUMSY))!.prompt).not.toContain("max(");
  expect(first.of("endpoint").bleu).toBe(1);
  const again = await scored({ outputs: ["kept.jsonl"] });
  expect({ ...again.of("kept.jsonl"), generator: "endpoint" }).toEqual(first.of("endpoint"));
  expect(readFileSync("kept.jsonl", "utf8")).not.toContain(url);
});

test("the command prints each kind of pair apart, and refuses a corpus", async () => {
  enter({ "c.jsonl": jsonLines(records) });
  const { stdout } = await ductus("pairs", "score", STORED, "--part", "all");
  expect(stdout).toMatch(/^Identity pairs.*\n.*\ncopy +100\.0 +100\.0 +100\.0 +1\.000 +100\.0% +not run/m);
  expectRefusal(await ductus("pairs", "score", "c.jsonl"), /ductus pairs build/);
});

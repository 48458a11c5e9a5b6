import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  advise,
  attribute,
  explain,
  InputError,
  loadModel,
  metrics,
  renderReport,
  rewrite,
  screen,
  train,
  verify,
} from "../src/index.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { few, known, later } from "./corpora.fixture.ts";

const COURSE = ["lab1", "lab2", "lab3"].map((lab) => `${import.meta.dirname}/../examples/course/${lab}.zip`);
const LOOP = { id: "loop.py", source: "def f(xs):\n    for i in range(len(xs)):\n        print(xs[i])\n" };

describe("options", () => {
  test.each<[string, () => Promise<unknown>, RegExp]>([
    [
      "a misspelt name",
      () => screen({ exports: COURSE, anonymize: true }),
      /no option "anonymize".\nDid you mean "anonymise"\?/,
    ],
    [
      "a flag's spelling",
      () => screen({ exports: COURSE, "false-alarm-rate": 0.1 }),
      /mean "falseAlarmRate"/,
    ],
    ["a misspelt required option", () => attribute({ model: "m", input: ["a.py"] }), /mean "inputs"/],
    ["a name like no other", () => metrics({ inputs: [LOOP], zebra: 1 }), /"zebra".\nChoose from: inputs, /],
    [
      "a path in place of a list",
      () => train({ corpus: "dir", output: "m" }),
      /"corpus" cannot be a string.\nPut it in a list/,
    ],
    ["a missing option", () => train({ corpus: ["dir"] }), /"output" is missing/],
    [
      "a word in place of a switch",
      () => screen({ exports: COURSE, anonymise: "yes" }),
      /"anonymise" cannot be a string.\nGive true or false/,
    ],
    [
      "a document with no source",
      () => metrics({ inputs: [LOOP, { code: "" }] }),
      /inputs\[1\], an object whose "source" is missing/,
    ],
    [
      "a model that was not awaited",
      () => attribute({ model: Promise.resolve(), inputs: [LOOP] }),
      /not awaited/,
    ],
    ["a number out of range", () => advise({ inputs: [LOOP], top: 1.5 }), /--top: 1.5 is out of range/],
    ["no object", () => metrics("a.py"), /one object of options/],
  ])("%s is an InputError, and nothing is written", async (_, call, message) => {
    enter({});
    const error = await call().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
    expect(readdirSync(".")).toEqual([]);
  });

  test("no value of any option is a fault of ductus", async () => {
    enter({});
    const names = fc.constantFrom(
      "model",
      "inputs",
      "top",
      "strangerRate",
      "threads",
      "dateOrder",
      "run",
      "progress",
    );
    const property = fc.asyncProperty(names, fc.anything(), async (name, value) => {
      await expect(attribute({ model: "absent", inputs: ["a.py"], [name]: value })).rejects.toBeInstanceOf(
        InputError,
      );
    });
    await fc.assert(property, { numRuns: 300 });
  });
});

describe("in memory", () => {
  test("documents and a loaded model give what the same files give", async () => {
    enter({ "known.jsonl": jsonLines(known), "later.jsonl": jsonLines(later) });
    await train({ corpus: ["known.jsonl"], output: "a" });
    await train({ corpus: known, output: "b" });
    expect(readFileSync("b").equals(readFileSync("a"))).toBe(true);

    const own = known.filter(({ author }) => author === later[0]!.author);
    const fromFiles = await attribute({ model: "a", inputs: ["later.jsonl"] });
    const { log10Lr } = await verify({ known: own, background: ["a"], inputs: [later[0]!] });
    const sha256 = createHash("sha256").update(readFileSync("b")).digest("hex");
    const model = await loadModel("b");
    rmSync("b");
    expect((await verify({ known: own, background: [model], inputs: [later[0]!] })).log10Lr).toBe(log10Lr);
    const fromMemory = await attribute({ model, inputs: later });
    expect(fromMemory.results).toEqual(fromFiles.results);
    expect(await renderReport(fromMemory)).toContain(sha256);
    expect((await explain({ model, file: later[1]! })).attribution).toEqual(fromFiles.results[1]);
  });

  test("documents mix with paths in their order, and a bad one is in the ledger", async () => {
    enter({ "a.py": few[0]!.source });
    const large = { id: "large.py", source: "x = 1\n".repeat(5000) };
    const inputs = [{ source: LOOP.source, language: "python" }, large, "a.py", LOOP];
    const { results, ledger } = await metrics({ inputs, maxFileSize: 10_000 });
    expect(results.map(({ id }) => id)).toEqual(["<inputs>:1", "a.py", "loop.py"]);
    expect(ledger[1]).toMatchObject({ path: "<inputs>:2", status: "skipped" });
  });

  test("a rewrite of a document never replaces the file that has its id", async () => {
    const source = "def f(x):\n    if x > 1:\n        return True\n    else:\n        return False\n";
    enter({ "f.py": source });
    const [change] = (await rewrite({ inputs: [{ id: "f.py", source }], write: true })).results;
    expect(change).toMatchObject({ changed: true, written: false });
    expect(readFileSync("f.py", "utf8")).toBe(source);
  });
});

describe("pages", () => {
  test("a result's page is the one that html writes, with the command that makes it", async () => {
    enter({ "loop.py": LOOP.source });
    const result = await metrics({ inputs: ["loop.py"], failOver: { nesting: 3 }, html: "r.html" });
    const page = await renderReport(result);
    expect(page).toBe(readFileSync("r.html", "utf8"));
    expect(page).toMatch(/ductus metrics loop\.py --fail-over \S*nesting\S*3\S* --html r\.html/);
    await expect(renderReport({ ...result })).rejects.toBeInstanceOf(InputError);
  });

  test("a page of advice needs the code", async () => {
    await expect(renderReport(await advise({ inputs: [LOOP] }))).rejects.toThrow(/withSource/);
    expect(await renderReport(await advise({ inputs: [LOOP], withSource: true }))).toContain("loop.py");
  });

  test("the page of an anonymised screening holds no name from its key", async () => {
    enter({});
    const page = await renderReport(await screen({ exports: COURSE, anonymise: true }));
    const rows = readFileSync("ductus-key.csv", "utf8").trim().split("\n").slice(1);
    expect(rows.length).toBeGreaterThan(10);
    for (const [pseudonym, name] of rows.map((row) => row.replaceAll('"', "").split(","))) {
      expect(page).toContain(pseudonym);
      expect(page).not.toContain(name);
    }
  });
});

import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { enter, type Files, jsonLines, skippedIn, under, utf16, zip } from "../files.fixture.ts";
import { readTaskInputs } from "./read.ts";

const SUM = [
  { stdin: "1 2\n", stdout: "3\n" },
  { stdin: "5 5\n", stdout: "10\n" },
];
const records = SUM.map((each, index) => ({ task: "sum", name: `${2 + 8 * index}`, ...each })).reverse();
const named = (a: string, b: string, c: string, d: string): Files =>
  under("in", { [a]: "1 2\n", [b]: "3\n", [c]: "5 5\n", [d]: "10\n" });
const plain = named("sum/2.in", "sum/2.out", "sum/10.in", "sum/10.out");

it.each<[string, Files]>([
  ["in", plain],
  ["in", named("Sum/A.IN", "Sum/a.Ans", "Sum/b.in.txt", "Sum/b.out.txt")],
  ["in", named("sum/input1.txt", "sum/output1.txt", "sum/input2.txt", "sum/expected_output2.txt")],
  ["in", named("sum/input/1.txt", "sum/output/1.txt", "sum/input/2.txt", "sum/output/2.txt")],
  [
    "in",
    named("sum/data/sample/1.in", "sum/data/sample/1.ans", "sum/data/secret/1.in", "sum/data/secret/1.ans"),
  ],
  ["in", { ...plain, "in/sum/2.in": utf16("1 2\r\n"), "in/sum/2.out": "\uFEFF3\r\n" }],
  ["in.zip", { "in.zip": zip(under("week 1", plain)) }],
  ["in.jsonl", { "in.jsonl": `\uFEFF${jsonLines(records).replaceAll("}\n", "}\r\n\r\n")}` }],
  ["in.jsonl.gz", { "in.jsonl.gz": gzipSync(jsonLines(records)) }],
])("reads the same inputs from each form (%#)", async (path, files) => {
  enter(files);
  const { inputs, ledger } = await readTaskInputs([path]);
  expect(inputs.of("sum")).toMatchObject(SUM);
  expect(inputs.of("other")).toEqual([]);
  expect(ledger.filter(({ status }) => status !== "used")).toEqual([]);
});

it("accounts for what it cannot use", async () => {
  enter(
    under("in", {
      "a/1.in": "",
      "a/2.out": "1",
      "a/solution.py": "1",
      "a/3.in": "\0",
      "b.jsonl": '{"stdin":""}\n{"task":1}\n[',
    }),
  );
  const { inputs, ledger } = await readTaskInputs(["in"]);
  expect(inputs.of("a")).toEqual([{ name: "1", stdin: "" }]);
  expect(skippedIn({ documents: [], ledger })).toEqual({
    "in/a/2.out": expect.stringContaining("no input of the same name"),
    "in/a/3.in": expect.stringContaining("binary"),
    "in/a/solution.py": expect.stringContaining("not an input"),
    "in/b.jsonl:1": 'has no "task"',
    "in/b.jsonl:2": expect.stringContaining('"stdin"'),
    "in/b.jsonl:3": expect.stringContaining("not a valid JSON"),
  });
  await expect(readTaskInputs(["in/b.jsonl"])).rejects.toThrow(/No usable files/);
});

it("finds the task of a file that has none by its path, and never guesses between two", async () => {
  enter(under("in", { "sum.txt": "s", "check-in.in": "c", "lab1/ex/1.in": "1", "lab2/ex/1.in": "2" }));
  const { inputs } = await readTaskInputs(["in"]);
  const stdinOf = (id: string, task?: string) =>
    inputs.ofDocument({ id, task, source: "", language: "c" })[0]?.stdin;
  expect([stdinOf("ana/sum.c"), stdinOf("ana/Sum/main.c"), stdinOf("ana/check-in.c")]).toEqual([
    "s",
    "s",
    "c",
  ]);
  expect([stdinOf("sum.c", "lab2/ex"), stdinOf("ana/lab1/ex.c")]).toEqual(["2", "1"]);
  expect([stdinOf("ana/ex.c"), stdinOf("sum.c", "other")]).toEqual([undefined, undefined]);
});

it("takes an accent written in two ways for one task", async () => {
  enter({ "in.jsonl": jsonLines(["caf\u00e9", "cafe\u0301"].map((task) => ({ task, stdin: "" }))) });
  expect((await readTaskInputs(["in.jsonl"])).inputs.of("cafe\u0301")).toHaveLength(2);
});

it("takes loose inputs for those of the one task that there is", async () => {
  enter({ "tests/1.in": "1 2\n", "tests/1.out": "3\n", "tests/2.in": "5 5\n", "tests/2.out": "10\n" });
  const { inputs } = await readTaskInputs(["tests"]);
  expect(inputs.of(undefined)).toMatchObject(SUM);
  expect(inputs.of("2")).toMatchObject([SUM[1]]);
});

it("gives back any text of a record as it was", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit: "grapheme" }), { minLength: 1 }), async (stdins) => {
      enter({ "in.jsonl": jsonLines(stdins.map((stdin) => ({ task: 7, stdin }))) });
      expect((await readTaskInputs(["in.jsonl"])).inputs.of("7").map(({ stdin }) => stdin)).toEqual(stdins);
    }),
    { numRuns: 20 },
  );
});

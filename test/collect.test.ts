import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { collectMachine } from "../src/index.ts";
import { enter, jsonLines, skippedIn, utf16 } from "../src/platform/intake/files.fixture.ts";
import { readCorpus } from "../src/platform/intake/read.ts";
import { collectMachineResultSchema } from "../src/research/operations/collect/result.ts";
import { completion, mockEndpoint, recordsIn, solve } from "./collect.fixture.ts";
import { ductus, expectRefusal, start } from "./command.fixture.ts";

const TASKS = { "tasks/sum.md": "Add two numbers.", "tasks/primes.txt": "List the primes." };
const args = (url) => `collect machine tasks --endpoint ${url} --model wren -o out.jsonl`.split(" ");
const collect = (endpoint, more = {}) =>
  collectMachine({ tasks: ["tasks"], output: "out.jsonl", model: "wren", apiKey: "", endpoint, ...more });

test("the command writes a corpus that can be read back, and a rerun asks only for what is missing", async () => {
  enter(TASKS);
  const { url, asked } = await mockEndpoint();
  const { status, stdout } = await ductus(...args(url), "--samples", "2", "--language", "py", "--json");
  expect(status).toBe(0);
  expect(collectMachineResultSchema.parse(JSON.parse(stdout))).toEqual(JSON.parse(stdout));
  const { documents } = await readCorpus(["out.jsonl"]);
  expect(documents.map(({ task }) => task).sort()).toEqual(["primes", "primes", "sum", "sum"]);
  for (const document of documents) {
    expect(document).toMatchObject({
      author: "machine",
      language: "python",
      attributes: { generator: "wren" },
    });
    expect(document.source).toMatch(/^print\("é", \d\)\n$/);
  }
  expect(await collect(url, { samples: 3 })).toMatchObject({ earlier: 4, written: 2, missing: [] });
  expect(new Set(asked.map(({ prompt }) => prompt)).size).toBe(6);
  expect(asked).toHaveLength(6);
  expect(await collect(url, { model: "rook" })).toMatchObject({ earlier: 0, written: 2 });
});

test("statements come from files and records, and nothing else is sent", async () => {
  enter({
    "tasks/lab1/README.md": utf16("First $& {language}\r\n"),
    "tasks/lab1/answer.py": "private = 1",
    "tasks/empty.txt": " ",
    "tasks/more.jsonl": `${jsonLines([{ id: 7, statement: "Second" }, { task: "lab1", prompt: "Again" }, { source: "x" }])}{`,
  });
  const { url, asked } = await mockEndpoint();
  const { ledger } = await collect(url, {
    prompts: ["In {language}:"],
    language: "c++",
    wholeAnswer: true,
    concurrency: 1,
  });
  expect(asked.map(({ prompt }) => prompt)).toEqual(["In C++:\n\nFirst $& {language}", "In C++:\n\nSecond"]);
  expect(Object.keys(skippedIn({ ledger, documents: [] }))).toEqual(
    ["empty.txt", "lab1/answer.py", "more.jsonl:2", "more.jsonl:3", "more.jsonl:4"].map(
      (name) => `tasks/${name}`,
    ),
  );
  expect(recordsIn()).toMatchObject([
    { task: "lab1", language: "markdown", source: expect.stringMatching(/^Here it is.*Enjoy!\n$/s) },
    { task: "7" },
  ]);
});

test("useless replies are accounted for and not written", async () => {
  enter({ "tasks/sum.md": "Add." });
  const replies = [
    completion("x = 1"),
    completion(null),
    completion("I'm sorry, I can't do that."),
    completion("x = 2", "length"),
    completion("```py\nx = 1\n```"),
  ];
  const { url } = await mockEndpoint((response, { number }) => response.end(replies[number - 1]));
  const { missing, ledger } = await collect(url, { samples: 5, concurrency: 1 });
  expect(missing.map(({ cause }) => cause)).toEqual(["empty", "refused", "cut-off", "duplicate"]);
  expect(ledger).toMatchObject([{ status: "used", reason: expect.stringContaining("4 of 5 missing") }]);
  expect(recordsIn()).toHaveLength(1);
});

test("a killed run is taken up", async () => {
  enter(TASKS);
  const { url } = await mockEndpoint((response, asked) =>
    asked.number === 4 ? child.kill("SIGKILL") : solve(response, asked),
  );
  const { child, outcome } = start(...args(url), "--samples", "3", "--concurrency", "1");
  expect((await outcome).signal).toBe("SIGKILL");
  expect(await collect(url, { samples: 3 })).toMatchObject({ earlier: 3, written: 3 });
});

test("a corpus torn at any byte is mended and completed", async () => {
  enter(TASKS);
  const { url } = await mockEndpoint();
  await collect(url);
  const whole = readFileSync("out.jsonl");
  const property = fc.asyncProperty(fc.nat(whole.length), async (length) => {
    writeFileSync("out.jsonl", whole.subarray(0, length));
    await collect(url);
    expect(
      recordsIn()
        .map(({ task }) => task)
        .sort(),
    ).toEqual(["primes", "sum"]);
  });
  await fc.assert(property, {
    numRuns: 20,
    examples: [[1], [whole.indexOf("\n")], [whole.indexOf("é") + 1]],
  });
});

test.each([
  "notes",
  '{"id":"a","author":"ana","source":"x"}',
  '{"id":"a","author":"ana","source":"x"}\n{"id":"machine/',
  '{"id":"machine/a\n{"id":"machine/',
])("a file that holds %j is left alone", async (content) => {
  enter({ ...TASKS, "out.jsonl": content });
  const { url, asked } = await mockEndpoint();
  await expect(collect(url)).rejects.toThrow("left alone");
  expect([readFileSync("out.jsonl", "utf8"), asked]).toEqual([content, []]);
});

test("a run stops if something else writes to its corpus", async () => {
  enter(TASKS);
  const { url } = await mockEndpoint((response, asked) => {
    appendFileSync("out.jsonl", "\n");
    solve(response, asked);
  });
  await expect(collect(url)).rejects.toThrow("Something else has changed");
});

test("bad usage exits 2", async () => {
  enter(TASKS);
  const { url } = await mockEndpoint();
  for (const bad of [["collect"], ["collect", "nothing"], ["collect", "machine", "tasks"]]) {
    expect((await ductus(...bad)).status).toBe(2);
  }
  expectRefusal(await ductus(...args(url), "--samples", "0"), /--samples/);
  const misspelt = await ductus(...args(url), `--endpiont=${url.replace("//", "//ana:hunter2@")}`);
  expectRefusal(misspelt, /unknown option/);
  expect(misspelt.stderr).not.toContain("hunter2");
});

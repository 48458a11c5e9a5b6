/** @module-tag sandbox */

import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { rewrite } from "../src/index.ts";
import { Behaviour } from "../src/insights/changes/behaviour.ts";
import type { Draft } from "../src/insights/operations/rewrite/drafts.ts";
import type { RewriteOptions } from "../src/insights/operations/rewrite/rewrite.declaration.ts";
import { withCheck } from "../src/insights/operations/rewrite/trials.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { Sandbox } from "../src/platform/sandbox/sandbox.ts";
import { completion, mockEndpoint } from "./collect.fixture.ts";
import { CLUMSY, EXAMPLE, fenced, LARGEST_INPUTS, NEEDLESS, SIMPLER, TIDY } from "./rewrite.fixture.ts";

const running = { run: true, runInputs: ["in.jsonl"], cache: false, threads: 1 };
let sandbox: Sandbox;
beforeAll(async () => {
  sandbox = await Sandbox.open();
});

function behaviourOf(source: string, stdins: string[]) {
  const inputs = stdins.map((stdin) => ({ name: stdin, stdin }));
  return Behaviour.of({ source, language: "python" }, inputs, sandbox);
}

const RANDOM = "import os\nprint(os.urandom(9))";

test.each([
  [
    "print(6 // int(input()))",
    "print(6 // int(input()) + 0)",
    ["2", "0"],
    "passed",
    /1 of 2 inputs; the original fails on 1/,
  ],
  ["print(input())", "print(input(), '')", ["x"], "failed", /another output on the input x/],
  ["print(1)", "print(1)\nexit(3)", ["x"], "failed", /fails on the input x/],
  ["exit(1)", "print(1)", ["x"], "failed", /another output/],
  ["print(1)", "return", [], "failed", /does not compile/],
  ["print(1)", "print(2)", [], "compiled", /no inputs/],
  ["pass", "0", ["x"], "compiled", /prints nothing/],
  [RANDOM, RANDOM, ["x"], "compiled", /another output each time/],
  ["return", "print(1)", ["x"], "unchecked", /original does not compile/],
])("%j against %j on %j is %s", async (original, version, stdins, status, message) => {
  const check = await (await behaviourOf(original, stdins)).check(version);
  expect(check).toMatchObject({ status, message: expect.stringMatching(message) });
});

test("a rewrite that gives another output is withdrawn", async () => {
  const draft = { edits: [{ rule: "r", line: 1, message: "" }], rewrite: { source: "print(2)" } } as Draft;
  const checked = await withCheck(draft, () => behaviourOf("print(1)", ["x"]));
  expect(checked).toMatchObject({
    rewrite: undefined,
    edits: [],
    reason: expect.stringMatching(/withdrawn/),
  });
});

test("with --run, only what gave the original's output is written", async () => {
  enter({
    "even.py": NEEDLESS,
    "other.py": NEEDLESS,
    "in.jsonl": jsonLines([{ task: "even", stdin: "4" }, ...LARGEST_INPUTS]),
  });
  const { results } = await rewrite({ inputs: ["even.py", "other.py"], write: true, ...running });
  expect(results).toMatchObject([
    { written: true, check: { status: "passed", compared: 1 } },
    { changed: true, written: false, check: { status: "compiled", compared: 0 } },
  ]);
  expect(["even.py", "other.py"].map((path) => readFileSync(path, "utf8"))).toEqual([TIDY, NEEDLESS]);
});

async function answered(reply: string, options: Partial<RewriteOptions> = {}, own = CLUMSY) {
  const solutions = [
    { id: "good", task: "largest", language: "python", source: EXAMPLE },
    { id: "unrelated", task: "even", language: "python", source: TIDY },
  ];
  enter({ "largest.py": own, "in.jsonl": jsonLines(LARGEST_INPUTS), "ref.jsonl": jsonLines(solutions) });
  const { url, asked } = await mockEndpoint((response) => response.end(completion(reply)));
  const { results } = await rewrite({
    inputs: ["largest.py"],
    endpoint: url,
    reference: ["ref.jsonl"],
    ...running,
    ...options,
  });
  return { change: results[0]!, asked };
}

test("a model is shown a better solution, and its answer is offered once it passes", async () => {
  const { change, asked } = await answered(fenced(SIMPLER), { write: true });
  expect(change).toMatchObject({
    changed: true,
    model: { offered: true, example: "good" },
    check: { status: "passed", compared: 2 },
    after: { cyclomatic: 1 },
  });
  expect(readFileSync("largest.py", "utf8")).toBe(SIMPLER);
  expect(asked[0]!.prompt).toContain(EXAMPLE);
  expect(asked[0]!.prompt).toContain(CLUMSY);
  expect(asked[0]!.prompt).not.toMatch(/largest\.py|3 1 2/);
});

test.each([
  [/does not parse/, fenced("def (:\n")],
  [/did not pass: it gives another output on the input last/, fenced(SIMPLER.replace("b, c))", "b))"))],
  // Right on both inputs, as a small model's answer to this very program was.
  [/with its last line as "2 1 3"/, fenced(CLUMSY.replace(/ {4}if a > c:.*?print\(c\)/s, "    print(a)"))],
  [/does not improve/, fenced(CLUMSY.replace(/^#.*\n/, "").replace(/:\n +print/g, ": print"))],
  [/drops most of the comments/, fenced(SIMPLER.replace(/^#.*\n/, ""))],
  [/copies the example/, fenced(`# Mine.\n${EXAMPLE}`)],
  [/declined/, "I'm sorry, I can't help with that."],
])("an answer is refused: %s", async (reason, reply) => {
  const { change } = await answered(reply);
  expect(change).toMatchObject({
    changed: false,
    source: CLUMSY,
    model: { offered: false, reason: expect.stringMatching(reason) },
  });
});

test("an answer may drop a name that another file could use only on request", async () => {
  const own = `def spare(x):\n    return x\nprint(end=spare(""))\n${CLUMSY}`;
  const kept = await answered(fenced(SIMPLER), {}, own);
  expect(kept.change).toMatchObject({
    source: own,
    model: { reason: expect.stringContaining("drops or changes spare(x)") },
  });
  expect(kept.asked[0]!.prompt).toContain("keep every function");
  expect((await answered(fenced(SIMPLER), { removeNames: true }, own)).change.source).toBe(SIMPLER);
});

test("no code is sent where no answer could be checked", async () => {
  const failing = await answered(fenced(SIMPLER), {}, `print(1 // 0)\n${CLUMSY}`);
  const shared = await answered(fenced(SIMPLER), { keepNames: true });
  expect([failing.asked, shared.asked]).toEqual([[], []]);
  expect(failing.change.model!.reason).toMatch(/not asked, as the original fails on 2 inputs/);
  await expect(answered("", { run: false })).rejects.toThrow(/Add --run and --inputs/);
});

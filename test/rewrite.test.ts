import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { rewrite } from "../src/index.ts";
import { MOST_CHANGED_LINES, unifiedDiff } from "../src/insights/changes/diff.ts";
import {
  type RewriteOptions,
  rewriteResultSchema,
} from "../src/insights/operations/rewrite/rewrite.declaration.ts";
import { enter, type Files, jsonLines, utf16, zip } from "../src/platform/intake/files.fixture.ts";
import { ductus } from "./command.fixture.ts";
import { NEEDLESS, TIDY } from "./rewrite.fixture.ts";

async function rewritten(inputs: string[], options: Partial<RewriteOptions> = {}) {
  const result = await rewrite({ inputs, threads: 1, ...options });
  expect(rewriteResultSchema.parse(result)).toEqual(result);
  return result;
}

const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const savedAs = (text: string): Files => ({
  "plain.py": text,
  "with space é.py": crlf(text),
  "marked.py": `\uFEFF${crlf(text).trimEnd()}`,
  "mixed.py": text.replace(/\)\n/g, ")\r\n"),
});
const unpatchable = (text: string): Files => ({
  "wide.py": utf16(crlf(text)),
  "mac.py": text.replaceAll("\n", "\r"),
});

function expectFiles(files: Files) {
  for (const [path, content] of Object.entries(files))
    expect(readFileSync(path), path).toEqual(Buffer.from(content));
}

test("a result has the source, edits and metrics, and no file changes without --write", async () => {
  enter({ "a.py": crlf(NEEDLESS), "b.py": TIDY });
  const [a, b] = (await rewritten(["a.py", "b.py"])).results;
  expect(a).toMatchObject({
    changed: true,
    source: TIDY,
    edits: [{ line: 4 }],
    before: { loc: 6 },
    after: { loc: 4 },
    written: false,
  });
  expect(b).toMatchObject({ changed: false, source: TIDY, edits: [] });
  expectFiles({ "a.py": crlf(NEEDLESS) });
});

test("--write changes nothing but the edited lines", async () => {
  enter({ ...savedAs(NEEDLESS), ...unpatchable(NEEDLESS) });
  const { results } = await rewritten(["."], { write: true });
  expect(results.map(({ written }) => written)).toEqual(Array(6).fill(true));
  expectFiles({ ...savedAs(TIDY), ...unpatchable(TIDY) });
});

test("git apply and patch take the command's output, whatever else it holds", {
  tags: ["git", "unix-tools"],
}, async () => {
  const files = (text: string) => ({ ...savedAs(text), "real/target.py": text });
  const others = {
    ...unpatchable(NEEDLESS),
    "r.jsonl": jsonLines([{ id: "\n--- a/plain.py", language: "python", source: NEEDLESS }]),
  };
  enter({ ...files(NEEDLESS), ...others });
  symlinkSync("real/target.py", "link.py");
  const given = [...Object.keys({ ...savedAs(""), ...others }), "link.py"];
  const { stdout } = await ductus("rewrite", ...given, "--html", "r.html");
  expect(readFileSync("r.html", "utf8").match(/class="line removed"/g)).toHaveLength(2 * given.length);
  for (const [tool, ...args] of [
    ["git", "apply"],
    ["patch", "-p1", "--binary", "--batch"],
  ]) {
    enter({ ...files(NEEDLESS), ...others });
    execFileSync(tool!, args, { input: stdout, stdio: "pipe" });
    expectFiles({ ...files(TIDY), ...others });
  }
});

test("files that cannot be read without loss, or that do not parse, are never rewritten", async () => {
  const latin = Buffer.from(NEEDLESS, "latin1");
  const files = {
    "latin.py": latin,
    "broken.py": `${NEEDLESS}def (:\n`,
    "in.zip": zip({ "a.py": latin }),
    "notes.md": "# Notes\n",
  };
  enter(files);
  const { results, ledger } = await rewritten(Object.keys(files), { write: true });
  expect(results.map(({ changed }) => changed)).toEqual([false, false, false, false]);
  expect(ledger.map(({ status, reason }) => `${status}: ${reason}`)).toEqual([
    expect.stringMatching(/^skipped: not rewritten: .*save it as UTF-8/),
    "used-with-errors: not rewritten: it has syntax errors",
    expect.stringMatching(/^skipped: not rewritten: .*not UTF-8/),
    expect.stringMatching(/^skipped: not rewritten: .*markdown/),
  ]);
  expectFiles(files);
});

test("archives, records and notebooks get a rewrite but are never written", async () => {
  const cells = [{ cell_type: "code", source: NEEDLESS }];
  const files = {
    "a.zip": zip({ "a.py": NEEDLESS }),
    "b.jsonl": jsonLines([{ id: "b.py", source: NEEDLESS }]),
    "c.ipynb": JSON.stringify({ nbformat: 4, metadata: { language_info: { name: "python" } }, cells }),
  };
  enter({ ...files, "b.py": NEEDLESS });
  const { results, ledger } = await rewritten(Object.keys(files), { write: true });
  for (const [at, kind] of ["archives", "records", "notebooks"].entries()) {
    expect(results[at]).toMatchObject({ changed: true, written: false, applies: false });
    expect(ledger[at]!.reason).toMatch(new RegExp(`^not written: .*${kind}`));
  }
  expectFiles({ ...files, "b.py": NEEDLESS });
});

test("an edit made while ductus works is not overwritten", async () => {
  enter({ "a.py": NEEDLESS, "b.py": NEEDLESS });
  const progress = () => () => writeFileSync("a.py", `${NEEDLESS}# mine\n`);
  const [a, b] = (await rewritten(["a.py", "b.py"], { write: true, progress })).results;
  expect([a!.notWritten, b!.written]).toEqual([expect.stringMatching(/changed since/), true]);
  expectFiles({ "a.py": `${NEEDLESS}# mine\n` });
});

test("a write that runs out of room part of the way leaves the file whole", { tags: ["unix-tools"] }, () => {
  const files = { "a.py": NEEDLESS + "# Padding.\n".repeat(200) };
  enter(files);
  // With its signal ignored, a limit on file size cuts a write short as a full disk does.
  const ignoring = ["--import", 'data:text/javascript,process.on("SIGXFSZ",()=>{})'];
  const main = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
  const args = ["--fsize=1000", process.execPath, ...ignoring, main, "rewrite", "a.py", "--write"];
  expect(spawnSync("prlimit", args, { encoding: "utf8" })).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(/Not written: .*too large/),
  });
  expectFiles(files);
});

test("files nearby are looked at even when only one is given", async () => {
  enter({ "src/a.py": NEEDLESS, "src/b.py": NEEDLESS, "tests/test_a.py": "import a\n" });
  const shared = async (path: string, keepNames = false) =>
    (await rewritten([path], { keepNames })).results[0]!.shared;
  expect(await shared("src/a.py")).toBe("test_a.py may import it");
  expect(await shared("src/b.py")).toBeUndefined();
  expect(await shared("src/b.py", true)).toMatch(/--keep-names/);
});

test("a diff has a limit", () => {
  expect(unifiedDiff("a", "x\n".repeat(MOST_CHANGED_LINES + 1), "")).toBeUndefined();
});

test("a rewrite that is not written ends in exit 2, after the others are", async () => {
  enter({ "a.py": NEEDLESS, "b.py": NEEDLESS });
  chmodSync("a.py", 0o444);
  const { status, stdout, stderr } = await ductus("rewrite", ".", "--write", "--json");
  expect([status, JSON.parse(stdout).results.map(({ written }) => written)]).toEqual([2, [false, true]]);
  expect(stderr).toMatch(/error: --write did not replace a\.py\./);
  expectFiles({ "a.py": NEEDLESS, "b.py": TIDY });
});

test.each([
  [
    "a.c",
    "#include <math.h>\n#define N 3\ntypedef int T;\nint verbose = 1;\nstatic int f(void) { return 1; }\n",
    "int main(void) {\n  int local;\n  return 0;\n}\n",
    ["math.h", "N", "T", "verbose", "f"],
  ],
  ["a.cpp", "const int N = 3;\nstruct S {};\n", "int main() {\n  int local;\n  return 0;\n}\n", ["N", "S"]],
  [
    "a.py",
    "import os\nCOLOUR = 1\ndef _f():\n    return 1\nclass S:\n    pass\n",
    "def run():\n    local = 1\n    print(2)\nrun()\n",
    ["os", "COLOUR", "_f", "S"],
  ],
])("%s keeps what a file out of sight could use, unless told otherwise", async (path, outer, main, names) => {
  const tidy = main.replace(/.*local.*\n/, "");
  enter({ [path]: outer + main });
  expect((await rewritten([path], { write: true })).results[0]!.keptNames).toEqual(names);
  expectFiles({ [path]: outer + tidy });
  await rewritten([path], { write: true, keepNames: true });
  expectFiles({ [path]: outer + tidy });
  await expect(rewritten([path], { keepNames: true, removeNames: true })).rejects.toThrow(/opposite/);
  expect((await ductus("rewrite", path, "--write", "--remove-names")).status).toBe(0);
  expectFiles({ [path]: tidy });
});

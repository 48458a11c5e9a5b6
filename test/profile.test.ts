import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { doctor, doctorResultSchema, profile, profileResultSchema } from "../src/index.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { Run } from "../src/platform/operation/run.ts";
import { attachProfiles } from "../src/platform/operation/running.ts";
import { findProgram } from "../src/platform/sandbox/box/host.ts";
import { markedProcesses, PYTHON as python } from "../src/platform/sandbox/sandbox.fixture.ts";
import { runProfileOf } from "../src/style/views/attachments.ts";
import { ductus, expectRefusal, start } from "./command.fixture.ts";

const ROOT = resolve(".");
const LOOP = "def f(): pass\nfor _ in range(int(input())): f()\n";

beforeEach(() => {
  enter({
    "loop.py": LOOP,
    "input.txt": "60\r\n",
    "inputs/few/1.in": "20",
    "inputs/many/1.in": "200",
    "corpus.jsonl": jsonLines([
      { id: "a", author: "ana", task: "few", language: "python", source: LOOP },
      { id: "b", author: "ana", task: "many", language: "python", source: LOOP },
      { id: "c", author: "bo", task: "other", language: "python", source: `${LOOP}# c` },
      { id: "d", author: "bo", task: "few", language: "go", source: "package main\n" },
    ]),
  });
  vi.stubEnv("XDG_CACHE_HOME", resolve("cache"));
});
afterEach(() => {
  vi.unstubAllEnvs();
});

/** Root's own folders may be closed to others, so Node and the project are mounted in `folder` for this command. */
function asOrdinaryUser(folder: string, args: string[]) {
  if (process.getuid!() !== 0)
    return spawnSync(process.execPath, [`${ROOT}/dist/cli/main.js`, ...args], { encoding: "utf8" });
  const script = `mkdir dist node_modules && touch node && cp "$ROOT/package.json" . &&
    mount --bind "$NODE" node && mount --bind "$ROOT/dist" dist && mount --bind "$ROOT/node_modules" node_modules &&
    exec setpriv --reuid 4321 --regid 4321 --clear-groups ./node dist/cli/main.js "$@"`;
  const env = { PATH: "/usr/bin:/bin", ROOT, NODE: process.execPath };
  return spawnSync("unshare", ["--mount", "sh", "-c", script, "sh", ...args], {
    cwd: folder,
    env,
    encoding: "utf8",
  });
}

describe("profile", { tags: ["sandbox"] }, () => {
  it("prints one file's status and features", async () => {
    const { status, stdout } = await ductus(
      "profile",
      "loop.py",
      "--stdin",
      "input.txt",
      "--python",
      python,
      "--no-cache",
      "--json",
    );
    expect(status).toBe(0);
    expect(profileResultSchema.parse(JSON.parse(stdout))).toMatchObject({
      status: "ok",
      features: { functionsCalled50To99: 1 },
    });
    expect(existsSync("cache")).toBe(false);
  });

  it("gives each file of a corpus its task's input, and accounts for the rest", async () => {
    const { results, warnings, ledger } = await profile({
      inputs: ["corpus.jsonl"],
      runInputs: ["inputs"],
      python,
    });
    expect(results).toMatchObject([
      { id: "a", input: "1", features: { functionsCalled10To49: 1 } },
      { id: "b", features: { functionsCalled100OrMore: 1 } },
      { id: "c", status: "failed" },
    ]);
    expect(warnings).toEqual([expect.stringContaining("nothing for other; it has few, many")]);
    expect(ledger.filter(({ status }) => status === "skipped")).toMatchObject([
      { id: "d", reason: "ductus does not run go." },
    ]);
  });

  it("goes on without a cache that it cannot use", async () => {
    vi.stubEnv("XDG_CACHE_HOME", resolve("loop.py"));
    expect(await profile({ inputs: ["loop.py"], stdin: "input.txt", python })).toMatchObject({
      status: "ok",
      warnings: [expect.stringContaining("cannot be kept")],
    });
  });

  it.each([
    [{ stdin: "missing.txt" }, /no such file/],
    [{ stdin: "input.txt", runInputs: ["inputs"] }, /Give one of them/],
    [{ timeLimit: 0 }, /--time-limit/],
    [{ memoryLimit: 512 }, /with its unit/],
    [{ python2: "/no/python2" }, /--python2/],
  ])("refuses %j", async (options, message) => {
    await expect(profile({ inputs: ["loop.py"], python, ...options })).rejects.toThrow(message);
  });

  it.each(["SIGINT", "SIGKILL"] as const)("leaves nothing running after %s", async (signal) => {
    enter({
      "linger.py": 'import os\nos.fork() or os.setsid()\nos.execv("/usr/bin/sleep", ["sleep", "59.25"])',
    });
    const { child, outcome } = start("profile", "linger.py", "--python", python);
    await vi.waitFor(() => expect(markedProcesses("59.25")).toHaveLength(2), {
      timeout: 30_000,
      interval: 200,
    });
    child.kill(signal);
    expect((await outcome).signal).toBe(signal);
    await vi.waitFor(() => expect(markedProcesses("59.25")).toEqual([]), 10_000);
  });

  it("holds an ordinary user's programs to the limits as it does root's", () => {
    const folder = mkdtempSync(join(tmpdir(), "ductus-user-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    chmodSync(folder, 0o755);
    const corpus = join(folder, "corpus.jsonl");
    writeFileSync(
      corpus,
      jsonLines(
        [
          "import os, time\nfor _ in range(3): os.fork()\na = b'x' * 16 * 2**20\ntime.sleep(60)",
          "import subprocess\nfor _ in range(500): subprocess.Popen(['/usr/bin/sleep', '9'])",
          "print(1)",
        ].map((source) => ({ language: "python", source })),
      ),
    );
    const args = ["profile", corpus, "--memory-limit", "64MB", "--no-cache", "--json"];
    const { status, stdout, stderr } = asOrdinaryUser(folder, args);
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout).results).toMatchObject([
      { status: "out-of-memory" },
      { status: "failed", reason: expect.stringContaining("temporarily unavailable") },
      { status: "ok" },
    ]);
  });
});

describe("with no sandbox", () => {
  beforeEach(() => {
    vi.stubEnv("PATH", resolve("inputs"));
  });

  it("refuses to run anything, and says how to get one", async () => {
    enter({ "mark.py": "open('mark', 'w')" });
    expectRefusal(
      await ductus("profile", "mark.py", "--python", python),
      /no working sandbox.*\n.*apt install bubblewrap/,
    );
    expect(existsSync("mark")).toBe(false);
  });

  it("is what doctor says", async () => {
    expect(await doctor()).toMatchObject({ sandbox: { available: false }, languages: [] });
  });
});

it("attaches profiles only when asked, with one warning for the failures", {
  tags: ["sandbox"],
}, async () => {
  const run = new Run({});
  const documents = await run.readCorpus(["corpus.jsonl"]);
  await attachProfiles(run, documents, {});
  expect(documents.filter(runProfileOf)).toEqual([]);
  await expect(attachProfiles(run, documents, { runInputs: ["inputs"] })).rejects.toThrow(/needs --run/);
  const options = { run: true, runInputs: ["inputs"], python };
  await attachProfiles(run, documents.slice(0, 1), options);
  await attachProfiles(run, documents.slice(1), options);
  expect(documents.map((each) => runProfileOf(each)?.status)).toEqual(["ok", "ok", "failed", undefined]);
  const { warnings, ledger } = run.diagnostics();
  expect(warnings.at(-1)).toContain("1 of 2 programs did not run to the end (1 failed)");
  expect(ledger).toHaveLength(4 + 2);
  expect(ledger[2]).toMatchObject({ status: "used", reason: expect.stringContaining("EOFError") });
});

it("doctor tries each language, and clears the cache", { tags: ["sandbox"] }, async () => {
  await profile({ inputs: ["loop.py"], python });
  // Java is slow to try, and shows a language that is missing.
  vi.stubEnv("JAVA_HOME", "");
  symlinkSync(findProgram("bwrap")!, "inputs/bwrap");
  const interpreter = findProgram(python) ?? python;
  vi.stubEnv("PATH", resolve("inputs"));
  const { sandbox, languages, cache } = doctorResultSchema.parse(
    await doctor({ python: interpreter, clearCache: true }),
  );
  expect(sandbox.available).toBe(true);
  expect(languages[0]).toMatchObject({ language: "python", available: true });
  expect(languages[3]).toMatchObject({
    language: "java",
    available: false,
    detail: expect.stringContaining("Install a JDK"),
  });
  expect(cache).toEqual({ folder: resolve("cache/ductus/runs"), profiles: 0, cleared: 1 });
});

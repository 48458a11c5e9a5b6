/** @module-tag redis */

import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, test, vi } from "vitest";
import { attributeResultSchema, evaluateResultSchema, trainResultSchema } from "../src/index.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { TestRedis } from "../src/platform/queue/redis.fixture.ts";
import { until } from "../src/platform/queue/timing.fixture.ts";
import { PYTHON } from "../src/platform/sandbox/sandbox.fixture.ts";
import { expectRefusal, spawned, start, withJson } from "./command.fixture.ts";
import { few, later } from "./corpora.fixture.ts";

const PASSWORD = "hunter2/#@x";
const LOOP = "def f(): pass\nfor _ in range(int(input())): f()\n";
const MAIN = resolve("dist/cli/main.js");
const EVALUATION = ["few.jsonl", "--folds", "4", "--repeats", "2", "-q"];

// These tests run side by side, so their commands cannot share this process.
const attribute = withJson("attribute", attributeResultSchema, spawned);
const evaluate = withJson("evaluate", evaluateResultSchema, spawned);
const train = withJson("train", trainResultSchema, spawned);

let local: ReturnType<typeof evaluate>;

beforeAll(() => {
  enter({
    "few.jsonl": jsonLines(few),
    "later.jsonl": jsonLines(later),
    "programs/loop.py": LOOP,
    "programs/broken.py": "raise ValueError('no')\n",
    "programs/main.go": "package main\n",
    "input.txt": "60\n",
  });
  vi.stubEnv("XDG_CACHE_HOME", resolve("cache"));
  local = evaluate(...EVALUATION);
});

/** A Redis with a password, and a way to start the real command as a worker. */
async function site({ onTestFinished }) {
  const redis = await TestRedis.start({ password: PASSWORD });
  const workers = [];
  onTestFinished(async () => {
    for (const { child } of workers) child.kill("SIGKILL");
    await redis.stop();
    for (const { outcome } of workers) expect(JSON.stringify(await outcome)).not.toContain("hunter2");
  });
  async function worker(...args) {
    const started = start("worker", "--queue", redis.url, "--threads", "1", ...args);
    workers.push(started);
    await once(started.child.stdout, "data");
    return started;
  }
  /** Freezes the only worker at a moment when it holds a task, and has finished some. */
  async function freezeMidJob({ child }) {
    await until(async () => {
      const [counter] = await redis.client.keys("ductus:tasks-*:id");
      expect(Number(await redis.client.get(counter ?? ""))).toBeGreaterThan(3);
      child.kill("SIGSTOP");
      const active = await redis.client.llen(counter.replace(/id$/, "active"));
      if (active === 0) child.kill("SIGCONT");
      expect(active).toBe(1);
    });
  }
  return { redis, worker, freezeMidJob, queue: ["--queue", redis.url] };
}

// They run together, as several wait out the ten seconds that a silent or absent worker is given.
test.concurrent("a worker killed in the middle of a job changes nothing", async (context) => {
  const { redis, worker, freezeMidJob, queue } = await site(context);
  const doomed = await worker();
  const result = evaluate(...EVALUATION, ...queue);
  await freezeMidJob(doomed);
  doomed.child.kill("SIGKILL");
  await worker();
  expect(await result).toEqual(await local);
  expect(await redis.runs()).toEqual([]);
});

test.concurrent("with no worker, it says how to start one", async (context) => {
  const { redis, queue } = await site(context);
  const outcome = await spawned("evaluate", ...EVALUATION, ...queue);
  expectRefusal(outcome, /No worker is connected/);
  expect(outcome.stderr).toContain(`"ductus worker --queue ${redis.shown}"`);
});

test.concurrent("a worker runs no program unless its operator allowed it", async (context) => {
  const { worker, queue } = await site(context);
  const { child, outcome } = await worker();
  expectRefusal(await spawned("profile", "programs", ...queue), /No worker .* is allowed to run programs/);
  child.kill("SIGTERM");
  expect(await outcome).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/runs no programs/),
    stderr: "",
  });
});

test.concurrent("Redis restarted in the middle of a job changes nothing", async (context) => {
  const { redis, worker, freezeMidJob, queue } = await site(context);
  const only = await worker();
  const result = evaluate(...EVALUATION, ...queue);
  await freezeMidJob(only);
  await redis.kill();
  await redis.launch();
  only.child.kill("SIGCONT");
  expect(await result).toEqual(await local);
  await until(async () => expect(await redis.runs()).toEqual([]));
});

test.concurrent("the code of a command that is killed cannot be read, and is deleted", async (context) => {
  const { redis, worker, freezeMidJob, queue } = await site(context);
  const only = await worker();
  const { child } = start("evaluate", ...EVALUATION, ...queue);
  await freezeMidJob(only);
  child.kill("SIGKILL");
  await once(child, "close");
  await until(async () => expect(await redis.client.pubsub("CHANNELS"), "the key").toEqual([]));
  expect(await redis.runs()).toHaveLength(1);
  only.child.kill("SIGCONT");
  // Well before Redis would expire it.
  await vi.waitFor(async () => expect(await redis.runs()).toEqual([]), { timeout: 40_000 });
});

test.concurrent("two workers train the same model and attribute alike, and no output has the password", async (context) => {
  const { redis, worker, queue } = await site(context);
  const workers = [await worker(), await worker()];
  await Promise.all([
    train("few.jsonl", "-o", "here.ductus"),
    train("few.jsonl", "-o", "there.ductus", ...queue),
  ]);
  expect(readFileSync("there.ductus").equals(readFileSync("here.ductus"))).toBe(true);
  const asked = ["here.ductus", "later.jsonl", "-q"];
  const { results } = await attribute(...asked, ...queue, "--html", "report.html");
  expect(results).toEqual((await attribute(...asked)).results);
  expect(readFileSync("report.html", "utf8")).toContain(`${redis.address.port}`);
  expect(readFileSync("report.html", "utf8")).not.toContain("hunter2");
  expect(await redis.runs()).toEqual([]);
  for (const { child, outcome } of workers) {
    child.kill("SIGINT");
    expect(await outcome).toMatchObject({ status: 0, stderr: expect.stringMatching(/Run \w+ began/) });
  }
  expect(await redis.client.zcard("ductus:workers")).toBe(0);
});

test.concurrent("a worker that is allowed to profiles programs, within its own limits", {
  tags: ["sandbox"],
}, async (context) => {
  const { worker, queue } = await site(context);
  await worker("--allow-run", "--python", PYTHON);
  const asked = ["profile", "programs", "--stdin", "input.txt", "--json", ...queue];
  const { stdout, stderr } = await spawned(...asked);
  expect(JSON.parse(stdout).results, stderr).toMatchObject([
    { id: "programs/broken.py", status: "failed", reason: expect.stringContaining("ValueError") },
    { id: "programs/loop.py", status: "ok", features: { functionsCalled50To99: 1 } },
  ]);
  expect(JSON.parse(stdout).ledger).toContainEqual(
    expect.objectContaining({ path: "programs/main.go", status: "skipped" }),
  );
  expect((await spawned(...asked)).stdout, "the same times, from the cache").toBe(stdout);
  expectRefusal(await spawned(...asked, "--time-limit", "6"), /allows a program at most 5 s/);
  expectRefusal(await spawned(...asked, "--python", PYTHON), /each chooses its own interpreter/);
});

test.concurrent("a wrong password, a slip or an unreachable Redis is told, without the password", async (context) => {
  const { redis, queue } = await site(context);
  const refused = async (args, cause) => {
    const outcome = await spawned(...args);
    expectRefusal(outcome, cause);
    expect(outcome.stderr).not.toContain("hunter2");
  };
  await refused(["worker", "--queue", redis.url.replace("hunter2", "hunter22")], /WRONGPASS/);
  await refused(["worker", "--queue", redis.shown], /DUCTUS_QUEUE_PASSWORD/);
  await refused(["worker", ...queue, "--time-limit", "9"], /needs --allow-run/);
  await refused(["evaluate", "few.jsonl", `--queu=${redis.url}`], /unknown option/);
  await refused(["evaluate", redis.url], /127\.0\.0\.1/);
  await redis.kill();
  await refused(["evaluate", ...EVALUATION, ...queue], /Cannot use the queue at redis:.*ECONNREFUSED/);
  await refused(["worker", ...queue], /Check that Redis is running/);
});

test.concurrent("a command loads Redis's client only if it is given a queue", async (context) => {
  const { redis } = await site(context);
  const tell =
    "data:text/javascript,import M from 'node:module';process.on('exit',()=>console.log(Object.keys(M._cache).some((path)=>path.includes('ioredis'))))";
  const loads = async (...args) => {
    const { stdout } = await promisify(execFile)(process.execPath, [
      "--import",
      tell,
      MAIN,
      "metrics",
      "programs",
      ...args,
    ]).catch((refusal) => refusal);
    return stdout.trimEnd().split("\n").at(-1);
  };
  expect([await loads(), await loads("--queue", redis.shown)]).toEqual(["false", "true"]);
});

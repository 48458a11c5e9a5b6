/** @module-tag redis */

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { InputError } from "../../core/errors.ts";
import { range } from "../../core/lists.ts";
import { shared } from "../../core/runtime.ts";
import { QueueClient } from "./client.ts";
import { TestRedis } from "./redis.fixture.ts";
import { register } from "./registry.ts";
import { quickTiming, until } from "./timing.fixture.ts";
import { QueueWorker } from "./worker.ts";

/** A Redis with real workers and clients. The workers do what the test says, through the queue for programs. */
async function site(settings) {
  const redis = await TestRedis.start(settings);
  const opened = [];
  onTestFinished(async () => {
    await Promise.all(opened.map((each) => each.close()));
    await redis.stop();
  });
  const kept = (each) => opened[opened.push(each) - 1];
  const connection = (timing) => ({ address: redis.address, timing: { ...quickTiming, ...timing } });
  return {
    redis,
    async worker(perform, { timing, threads = 1, environment = "one", log = () => {} } = {}) {
      const programs = { environments: { python: environment }, fingerprint: "", perform };
      return kept(await QueueWorker.start({ ...connection(timing), threads, programs, log }));
    },
    async client({ timing, ...rest } = {}) {
      return kept(await QueueClient.open({ ...connection(timing), languages: ["python"], ...rest }));
    },
  };
}

/** A task that does 3 of its 10 steps, and the rest once it is let through. It doubles its input. */
function gated() {
  const gate = { started: 0, stopped: 0 };
  const opened = new Promise((resolve) => Object.assign(gate, { open: resolve }));
  gate.perform = async (_, input, advance, signal) => {
    advance(3);
    gate.started++;
    await Promise.race([opened, once(signal, "abort").then(() => gate.stopped++)]);
    signal.throwIfAborted();
    advance(7);
    return input.map((value) => 2 * value);
  };
  gate.reached = (count = 1) => until(() => expect(gate.started).toBeGreaterThanOrEqual(count));
  return gate;
}

const echo = async (_, input) => input;

async function refusalOf(promise) {
  const error = await promise.then(
    () => undefined,
    (error) => error,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.lines).toHaveLength(2);
  return error.message;
}

/** Six tasks on one shared array, and how much progress was told. */
function sixTasks(client) {
  const numbers = shared(Int32Array, 6);
  numbers.set([1, 2, 3, 4, 5, 6]);
  let done = 0;
  const advance = (amount) => {
    done += amount;
  };
  const calls = range(6).map((at) => client.call("", numbers.subarray(at, at + 1), advance));
  return Promise.all(calls).then((outputs) => ({ outputs: outputs.map(([value]) => value), done }));
}

const ALL_ONCE = { outputs: [2, 4, 6, 8, 10, 12], done: 60 };

describe("nothing is lost or counted twice", () => {
  test("when a worker is stopped in the middle of a task", async () => {
    const { worker, client } = await site();
    const [first, second] = [gated(), gated()];
    const leaving = await worker(first.perform);
    const results = sixTasks(await client());
    await first.reached();
    await leaving.close();
    second.open();
    await worker(second.perform);
    expect(await results).toEqual(ALL_ONCE);
    expect([first.stopped, second.started]).toEqual([1, 6]);
  });

  test.each(["empty", "from an old snapshot"])("when Redis restarts %s", async (how) => {
    const { redis, worker, client } = await site();
    const [gate, lines] = [gated(), []];
    // A lock that comes back with the snapshot has to run out.
    await worker(gate.perform, { timing: { workerTimeout: 40 }, log: (line) => lines.push(line) });
    const results = sixTasks(await client());
    await gate.reached();
    if (how !== "empty") await redis.snapshot();
    await redis.kill();
    gate.open();
    await redis.launch();
    expect(await results).toEqual(ALL_ONCE);
    expect(lines.join("\n")).toMatch(/Lost redis:.*Connected to .* again/s);
  });

  test("when two workers both finish one task", async () => {
    const { redis, worker, client } = await site();
    const gate = gated();
    await worker(gate.perform);
    let done = 0;
    const result = (await client()).call("", [21], (amount) => {
      done += amount;
    });
    await gate.reached();
    await worker(gate.perform);
    await redis.client.flushall();
    await gate.reached(2);
    gate.open();
    expect([await result, done]).toEqual([[42], 10]);
  });

  test("when two clients share the workers", async () => {
    const { worker, client } = await site();
    const gate = gated();
    await Promise.all([worker(gate.perform), worker(gate.perform)]);
    const results = Promise.all([sixTasks(await client()), sixTasks(await client())]);
    await gate.reached(2);
    gate.open();
    expect(await results).toEqual([ALL_ONCE, ALL_ONCE]);
  });
});

describe("a clear message, and no hang", () => {
  test("when Redis takes the connection and says nothing", async () => {
    const { redis, client } = await site();
    redis.child.kill("SIGSTOP");
    expect(await refusalOf(client({ timing: { firstWait: 4 } }))).toContain(
      `${redis.shown}: no answer in 0.2 s`,
    );
  });

  test.each(["SIGKILL", "SIGSTOP"])("when Redis gets %s and stays away", async (signal) => {
    const { redis, worker, client } = await site();
    const gate = gated();
    await worker(gate.perform);
    const refusal = refusalOf((await client({ timing: { reconnectTimeout: 30 } })).call("", [1]));
    await gate.reached();
    redis.child.kill(signal);
    expect(await refusal).toContain(`${redis.shown}: it has not answered for 1.5 s`);
    await redis.kill();
  });

  test("when the last worker goes", async () => {
    const { worker, client } = await site();
    const gate = gated();
    const only = await worker(gate.perform);
    const refusal = refusalOf((await client({ timing: { reconnectTimeout: 30 } })).call("", [1]));
    await gate.reached();
    await only.close();
    expect(await refusal).toMatch(/have gone, and none has come/);
  });

  test.each([
    ["input", randomBytes(2 ** 25), echo],
    ["output", [], async () => new Uint8Array(2 ** 25)],
  ])("when Redis has no room for a task's %s", async (_, input, perform) => {
    const { redis, worker, client } = await site({ args: ["--maxmemory", "12mb"] });
    await worker(perform);
    const own = await client();
    expect(await refusalOf(own.call("", input))).toMatch(/maxmemory/);
    await own.close();
    await until(async () => expect(await redis.runs()).toEqual([]));
  });

  test("when a task takes down every worker that it meets", async () => {
    const { worker, client } = await site();
    let deaths = 0;
    const doomed = async () => {
      const victim = await worker(async (_, __, ___, signal) => {
        deaths++;
        const stopped = once(signal, "abort");
        until(() => victim)
          .then(() => victim.close())
          .then(() => deaths < 5 && doomed());
        await stopped;
        signal.throwIfAborted();
      });
    };
    await doomed();
    expect(await refusalOf((await client()).call("fatal", []))).toMatch(/"fatal" was lost 5 times/);
    expect(deaths).toBe(5);
  });
});

describe("workers that differ", () => {
  const otherBuild = { id: "x", edition: "ductus 0.0.1 (build 0, Node 20)", threads: 8 };

  test("of another version are refused", async () => {
    const { redis, client } = await site();
    await register(redis.client, otherBuild, { ...quickTiming, tickMs: 1000 });
    const timing = { tickMs: 2000, firstWait: 1 };
    expect(await refusalOf(client({ timing, languages: undefined }))).toMatch(
      /run ductus 0\.0\.1 .*, and this is ductus .*\nInstall the same/,
    );
  });

  test("are left out with a warning, where there are others", async () => {
    const { redis, worker, client } = await site();
    await worker(async () => "slow", { environment: "slow" });
    await worker(async () => "fast", { environment: "fast", threads: 2 });
    await register(redis.client, otherBuild, { ...quickTiming, tickMs: 1000 });
    const warnings = [];
    const own = await client({ warn: (warning) => warnings.push(warning) });
    expect(await Promise.all(range(9).map(() => own.call("", [])))).toEqual(range(9).fill("fast"));
    expect(own.pool.threads).toBe(2);
    expect(warnings).toEqual([
      expect.stringMatching(/^Left out: 1 worker with ductus 0\.0\.1/),
      expect.stringMatching(/only 2 worker threads.*timings cannot be compared/),
    ]);
  });
});

test("a Redis user with no administrative rights is enough", async () => {
  const { redis, worker, client } = await site();
  await redis.client.acl(
    "SETUSER",
    "default",
    "resetkeys",
    "resetchannels",
    "~ductus:*",
    "&ductus:*",
    "-@admin",
  );
  await expect(redis.client.client("LIST")).rejects.toThrow(/NOPERM/);
  await worker(echo);
  expect(await (await client()).call("", "source")).toBe("source");
});

describe("users' code", () => {
  test("is never readable in what Redis saves, and goes when the run is cancelled", async () => {
    const { redis, worker, client } = await site();
    const gate = gated();
    await worker(gate.perform);
    const own = await client();
    const calls = Promise.allSettled(range(3).map(() => own.call("", ["def by_ana(): pass"])));
    await gate.reached();
    const [run] = await redis.runs();
    const [channel] = await redis.client.pubsub("CHANNELS", "ductus:*");
    const snapshot = await redis.snapshot();
    expect(snapshot.includes(run)).toBe(true);
    expect(snapshot.includes("by_ana")).toBe(false);
    expect(snapshot.includes(channel.slice(-64)), "the key").toBe(false);
    expect(await redis.client.pttl(run)).toBeGreaterThan(0);

    await own.close();
    expect(await redis.runs()).toEqual([]);
    expect((await calls).map(({ status }) => status)).toEqual(range(3).fill("rejected"));
    await until(() => expect(gate).toMatchObject({ started: 1, stopped: 1 }));
  });

  test("goes from Redis once no task has used it for a while, and is sent again if one does", async () => {
    const { redis, worker, client } = await site();
    await worker(echo, { timing: { idle: 1 } });
    const own = await client({ timing: { idle: 1 } });
    expect(await own.call("", "source")).toBe("source");
    await until(async () => expect(await redis.runs()).toEqual([]));
    expect(await own.call("", "source")).toBe("source");
  });
});

test("a model that many tasks use travels once each way", async () => {
  const { redis, worker, client } = await site();
  await worker(async (_, { model, at }) => model[at]);
  const own = await client();
  const model = shared(Int32Array, 2 ** 20);
  for (const at of model.keys()) model[at] = at;
  const places = range(10).map((tenth) => tenth * 100_001);
  expect(await Promise.all(places.map((at) => own.call("", { model, at })))).toEqual(places);
  for (const way of ["input", "output"])
    expect(await redis.figure(`total_net_${way}_bytes`)).toBeLessThan(2 * model.byteLength);
});

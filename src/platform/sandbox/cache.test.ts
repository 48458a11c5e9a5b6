import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { beforeEach, expect, it } from "vitest";
import { range } from "../../core/lists.ts";
import { enter } from "../intake/files.fixture.ts";
import { RunCache } from "./cache.ts";
import { sandboxWith } from "./sandbox.fixture.ts";

const profile = (calls: number) => ({ status: "ok" as const, environment: "here", features: { calls } });
const files = () => readdirSync("runs").map((name) => `runs/${name}`);
beforeEach(() => enter({}));

it("is private, and trusts no folder that others could write to", async () => {
  const cache = await new RunCache("runs").open();
  await cache.set([1], profile(1));
  expect(["runs", ...files()].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  chmodSync("runs", 0o777);
  expect(await (await cache.open()).get([1])).toBeUndefined();
  mkdirSync("elsewhere");
  symlinkSync("elsewhere", "link");
  await expect(new RunCache("link").open()).rejects.toThrow(/not a folder of your own/);
});

it("takes many writers at once, and a damaged entry for none", async () => {
  const caches = await Promise.all(range(8).map(() => new RunCache("runs").open()));
  await Promise.all(caches.map((cache) => cache.set([1], profile(1))));
  expect(await caches[0]!.get([1])).toEqual(profile(1));
  expect(files()).toHaveLength(1);
  writeFileSync(files()[0]!, '{"status":"ok"');
  expect(await caches[0]!.get([1])).toBeUndefined();
});

it("drops what was used longest ago, and nothing that is not its own", async () => {
  const cache = await new RunCache("runs", 10).open();
  for (const key of range(10)) await cache.set([key], profile(key));
  for (const path of files()) utimesSync(path, 1, 1);
  await cache.get([3]);
  await cache.set([10], profile(10));
  expect(await cache.count()).toBe(9);
  expect([await cache.get([3]), await cache.get([10])]).toEqual([profile(3), profile(10)]);
  writeFileSync("runs/notes.txt", "");
  await cache.clear();
  expect(files()).toEqual(["runs/notes.txt"]);
});

it("keeps a profile by source, input and limits, but no failure that may pass", {
  tags: ["sandbox"],
}, async () => {
  const cache = await new RunCache("runs").open();
  const sandbox = await sandboxWith({ cache });
  const hasty = await sandboxWith({ cache, limits: { seconds: 0.3 } });
  const program = { language: "python", source: "import time\ntime.sleep(int(input()))" };
  // No two real runs take the same time to the microsecond.
  expect(await sandbox.profile(program, "0")).toEqual(await sandbox.profile(program, "0"));
  expect((await sandbox.profile(program, "")).status).toBe("failed");
  await hasty.profile(program, "0");
  expect(await cache.count()).toBe(3);
  expect((await hasty.profile(program, "60")).status).toBe("timed-out");
  await sandbox.profile({ ...program, source: "import os\nos.kill(os.getpid(), 9)" }, "");
  expect(await cache.count()).toBe(3);
});

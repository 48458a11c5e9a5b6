import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { silent } from "../../core/runtime.ts";
import { methodNamed } from "../methods/methods.ts";
import { inTrials } from "./rounds.ts";

function watched(method, files, failing, runner = { threads: 2 }) {
  const state = { running: 0, most: 0, started: 0 };
  const trials = range(8).map((seed) => ({ train: { length: files }, seed }));
  const context = { runner, progress: silent };
  const done = inTrials("", [methodNamed(method)], trials, context, async ({ seed }) => {
    if (seed === failing) throw new Error("refused");
    state.started++;
    state.most = Math.max(state.most, ++state.running);
    await setTimeout(8 - seed);
    state.running--;
    return [seed];
  });
  return { state, done };
}

test.each([
  ["metrics-ngrams", 600, 3],
  ["metrics-ngrams", 50_000, 1],
  ["ductus", 600, 1],
])("%s on %i files has %i trials in hand, and keeps their order", async (method, files, most) => {
  const { state, done } = watched(method, files);
  expect(await done).toEqual(range(8).map((seed) => [seed]));
  expect(state.most).toBe(most);
});

test.each([
  [1, 2],
  [8, 3],
  [40, 8],
])("a queue of %i threads has %i of the default method's trials in hand", async (threads, most) => {
  const { state, done } = watched("ductus", 50_000, undefined, { threads, isRemote: true });
  expect(await done).toEqual(range(8).map((seed) => [seed]));
  expect(state.most).toBe(most);
});

test("a failure stops the trials, and leaves none running", async () => {
  const { state, done } = watched("metrics-ngrams", 600, 2);
  await expect(done).rejects.toThrow("refused");
  expect(state).toMatchObject({ running: 0, started: 2 });
});

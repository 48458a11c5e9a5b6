import fc from "fast-check";
import { expect, test } from "vitest";
import { coveredStretches, findRuns, RunIndex } from "./repeated-lines.ts";

const keyed = (keys, roles = {}) =>
  keys.map((key, at) => ({ key, length: 10, start: at, end: at + 1, role: roles[at] }));
const places = (runs) => runs.map(({ start, end }) => [start, end]);
const three = { fewestLines: 3, mostLines: 3, fewestCharacters: 0 };

test("a run grows to enough characters, but never past its most lines or a line without a key", () => {
  const lines = keyed([1, 2, 3, 4, undefined, 5, 6, 7]);
  expect(places(findRuns(lines, { ...three, mostLines: 9, fewestCharacters: 35 }))).toEqual([[0, 4]]);
  expect(findRuns(lines, { ...three, fewestCharacters: 35 })).toEqual([]);
});

test("a filler changes the key but not the count, and a whole line is a run by itself", () => {
  const [filled] = findRuns(keyed([9, 1, 9, 2, 3], { 0: "filler", 2: "filler" }), three);
  expect(places([filled])).toEqual([[1, 5]]);
  expect(filled.key).not.toBe(findRuns(keyed([1, 2, 3]), three)[0].key);
  expect(places(findRuns(keyed([1, 2], { 1: "whole" }), three))).toEqual([[1, 2]]);
});

test("the covered lines are those in three lines in a row that both other texts have", () => {
  const text = fc.array(fc.integer({ min: 1, max: 2 }), { maxLength: 12 });
  fc.assert(
    fc.property(text, text, text, (own, ...others) => {
      const index = new RunIndex();
      for (const other of others) index.add(findRuns(keyed(other), three).map(({ key }) => key));
      const stretches = coveredStretches(findRuns(keyed(own), three), (key) => index.holders(key) === 2);
      const isShared = (first) =>
        first >= 0 &&
        first + 3 <= own.length &&
        others.every((other) => other.join("").includes(own.slice(first, first + 3).join("")));
      expect(own.map((_, at) => stretches.some(({ start, end }) => start <= at && at < end))).toEqual(
        own.map((_, at) => [at - 2, at - 1, at].some(isShared)),
      );
    }),
  );
});

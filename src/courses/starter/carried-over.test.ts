import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { EarlierFiles } from "./carried-over.ts";

const lines = (name, count) => range(count).map((index) => `${name}${index} = ${index}`);

test("a file that grew gives up its old lines, and a shared skeleton stays", () => {
  const earlier = new EarlierFiles();
  earlier.add(lines("old", 20).join("\n"));
  expect(earlier.carriedInto([...lines("new", 2), ...lines("old", 19)].join("\n"))).toEqual(
    range(21).slice(2),
  );
  expect(earlier.carriedInto([...lines("old", 12), ...lines("new", 8)].join("\n"))).toEqual([]);
});

test("a short file counts only when it comes back unchanged", () => {
  const earlier = new EarlierFiles();
  earlier.add("a = 1\nb = 2");
  expect(earlier.carriedInto("a = 1\nb = 2")).toEqual([0, 1]);
  expect(earlier.carriedInto("a = 1\nb = 2\nc = 3")).toEqual([]);
});

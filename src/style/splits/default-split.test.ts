import { expect, test } from "vitest";
import { range } from "../../core/lists.ts";
import { defaultSplit } from "./default-split.ts";

test.each([
  ["everyone solves the same tasks", "by-task", (_, file) => `${file}`],
  ["pairs of people share tasks", "by-task", (author, file) => `${author >> 1}-${file}`],
  ["some files have no task", "by-task", (_, file) => (file < 2 ? `${file}` : undefined)],
  ["no file has a task", "k-fold", () => undefined],
  ["everyone has tasks of their own", "k-fold", (author, file) => `${author}-${file}`],
  ["there is one task", "k-fold", () => "only"],
  ["each person has one task", "k-fold", (author) => `${author % 2}`],
])("where %s, the default is %s", (_, name, taskOf) => {
  const items = range(6).flatMap((author) =>
    range(4).map((file) => ({ author: `${author}`, task: taskOf(author, file) })),
  );
  expect(defaultSplit(items).name).toBe(name);
});

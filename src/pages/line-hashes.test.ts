import { expect, test } from "vitest";
import { lineHashes } from "./line-hashes.ts";

// The expected values are those published with github/codeql-action.
test("lines are hashed as GitHub hashes them", () => {
  expect(lineHashes([""])).toEqual(["c129715d7a2bc9a3:1"]);
  expect(lineHashes([" a", "b", "  \t\tc", " d"])).toEqual([
    "271789c17abda88f:1",
    "54703d4cd895b18:1",
    "180aee12dab6264:1",
    "a23a3dc5e078b07b:1",
  ]);
  expect(lineHashes("Lorem ipsum dolor sit amet.\n".repeat(10).split("\n")).slice(4, 7)).toEqual([
    "a7f2ff13bc495cf2:5",
    "a7f2ff13bc495cf2:6",
    "a7f2ff1481e87703:1",
  ]);
});

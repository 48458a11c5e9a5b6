import { expect, test } from "vitest";
import { loadWasm } from "../../platform/threads/host.ts";
import { withSource } from "../../syntax/source.ts";
import { analyse } from "./analyse.ts";
import { ProgramTree } from "./program.ts";
import { unreachableIn } from "./unreachable.ts";
import { removableIn } from "./unused.ts";

async function found(language, source) {
  const { unused, unreachable } = await withSource({ language, source }, loadWasm, (parsed) => {
    const file = { ...parsed, isShared: false };
    const analysis = analyse(file);
    return {
      unused: typeof analysis === "string" ? [] : removableIn(analysis, false),
      unreachable: unreachableIn(new ProgramTree(file)),
    };
  });
  return {
    unused: unused.map(({ kind, name, start, end }) => [kind, name, source.slice(start, end)]),
    unreachable: unreachable.map(({ cause, isRemovable, start, end }) => [
      cause,
      isRemovable,
      source.slice(start, end),
    ]),
  };
}

test("names what only unused C++ uses, with its kind and place", async () => {
  const source =
    "#define N 9\nconst int M = N;\nint f() { int spare; return M; }\nint main() { int a, b = 1; return b; g(); }";
  expect(await found("cpp", source)).toEqual({
    unused: [
      ["macro", "N", "#define N 9"],
      ["constant", "M", "M = N"],
      ["function", "f", "int f() { int spare; return M; }"],
      ["variable", "a", "a"],
    ],
    unreachable: [["jump", true, "g();"]],
  });
});

test("tells of dead Python that still has to stay", async () => {
  expect(await found("python", "import os as o, sys\ndef f():\n    return sys\n    yield\n")).toEqual({
    unused: [["import", "o", "os as o"]],
    unreachable: [["jump", false, "yield"]],
  });
});

test("finds nothing in a file with syntax errors", async () => {
  expect(await found("c", "int spare;\nint main() { return 0; g(); ")).toEqual({
    unused: [],
    unreachable: [],
  });
});

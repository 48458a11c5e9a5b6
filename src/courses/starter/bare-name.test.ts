import { expect, test } from "vitest";
import { signatureLines } from "./signature.ts";

test.each([
  "// Ana Wren",
  "/* Tom van der Reiger */",
  "# Lab 2 - Zoë O'Heron, 10432",
  "// John Kite Jr. (jkite)",
])("%s signs a file when it stands above the code", (comment) => {
  expect([...signatureLines(`${comment}\nint x;\n${comment}\n`)]).toEqual([0]);
});

test.each(["// Reads a Matrix", "// Sorting", "// prints Hello World"])(
  "%s is the student's own",
  (comment) => {
    expect(signatureLines(`${comment}\nint x;\n`).size).toBe(0);
  },
);

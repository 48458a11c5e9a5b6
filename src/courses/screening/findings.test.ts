import { expect, test } from "vitest";
import { describeParts } from "./findings.ts";
import { notesOnParts } from "./notes.ts";

const file = { name: "main.py", language: "python", facts: { codeTokens: 600 } };

/** A long file with that score, whose two stretches have the others. */
function partsOf(whole, first, second) {
  const part = (score, lines) => ({ file, lines, toRest: score, toHistory: score, isUnlike: false });
  const judged = [part(whole, undefined), part(second, [41, 80]), part(first, [1, 40])];
  return describeParts({ assignment: 0, language: "python" }, { files: [file] }, judged, ["lab1"]);
}

test("a file in the student's style does not vouch for a stretch that scores like a stranger's", () => {
  const parts = partsOf(6, 5, 0);
  expect(parts).toMatchObject([
    { lines: [1, 40], style: "own" },
    { lines: [41, 80], style: "unclear" },
  ]);
  expect(notesOnParts(parts)[0].message).toContain("main.py (lines 41 to 80)");
});

test("a file is listed whole where that hides no doubt", () => {
  expect(partsOf(6, 5, 4)).toMatchObject([{ lines: undefined, style: "own" }]);
  expect(partsOf(1, 2, 1)).toMatchObject([{ lines: undefined, style: "unclear" }]);
});

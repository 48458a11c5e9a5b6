import { expect, test } from "vitest";
import { parseLabelTable } from "./label-table.ts";

test.each([
  "value,group\nlow,novice\n<5,few\n",
  "Levels, by group\n\nGROUP;Level\nnovice;low\n;\nfew;<5",
  '\tlevel\tnote\tGroup\n\t"low"\tsure\tnovice\n\t<5\t\tfew\n',
])("a table of labels is read as people save it: %j", (text) => {
  expect(parseLabelTable("t.csv", text, "level").rules).toEqual([
    { value: "low", group: "novice" },
    { value: "<5", group: "few" },
  ]);
});

test.each([
  ["low,novice\n", /no header with a "group" column/],
  ["a,b,group\n1,2,x\n", /several columns/],
  ["value,group\n", /no rows/],
  ["value,group\nlow,\n", /line 2, lacks its group/],
  ["value,group\nKorea, South,asia\n", /line 2, has more cells/],
])("a table that cannot be understood is refused: %j", (text, cause) => {
  expect(() => parseLabelTable("t.csv", text, "level")).toThrow(cause);
});

test("a label that could not be decoded is refused", () => {
  expect(() => parseLabelTable("g.csv", "author,group\nRen\uFFFD,a\n", "author")).toThrow(
    /g.csv:2.*not UTF-8/,
  );
});

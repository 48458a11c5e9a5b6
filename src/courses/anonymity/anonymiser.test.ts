import { expect, test } from "vitest";
import { createAnonymiser } from "./anonymiser.ts";
import { extendKey } from "./key.ts";

const students = [
  { name: "ramirezdiego", aliases: ["ramirezdiego", "20512"] },
  { name: "Mark King", aliases: ["Mark King"] },
  { name: "will", aliases: ["will"] },
];
const USED = "lab.zip/ramirezdiego_20512_300001_Diego_Ramirez_ex08.c";
const paths = [
  USED,
  "lab.zip/ramirezdiego_20512_300002_my work for rania.zip/code",
  "lab.zip/Mark King_7_assignsubmission_file/lab.rania",
  "lab.zip/Team Zibo/The Code.PDF",
  "elsewhere/Zibo.c",
];
const files = [{ id: USED, name: "Diego_Ramirez_ex08.c", source: "", language: "c" }];
const submissions = [{ student: "ramirezdiego", files, problems: [] }];
const anonymiser = createAnonymiser({
  course: { students, assignments: [{ name: "lab", path: "lab.zip", layout: "Canvas", submissions }] },
  key: extendKey([], students, () => 0),
  starter: [],
  given: ["lab.zip"],
  paths,
});

test("a path keeps only its export, its owner's pseudonym and a known extension", () => {
  expect(paths.map(anonymiser.path)).toEqual([
    "lab.zip/student-001/file-1.c",
    "lab.zip/student-001/file-2",
    "lab.zip/student-002/file-1",
    "lab.zip/file-1.pdf",
    "file-1.c",
  ]);
  expect(anonymiser.file("ramirezdiego", "lab", "Diego_Ramirez_ex08.c")).toBe("file-1.c");
});

test.each([
  ["replaced by Diego_Ramirez_ex08.c", "replaced by a file"],
  ["a copy of my work for rania.zip/code", "a copy of a file"],
  [
    "nothing in it could be read (code: not source code)",
    "nothing in it could be read (a file: not source code)",
  ],
  [
    `lab.zip: no student is named for 1 source file: ${paths[3]}.`,
    "lab.zip: no student is named for 1 source file: lab.zip/file-1.pdf.",
  ],
  [
    "Not in the roster: will, Mark King, ramirezdiego.",
    "Not in the roster: student-001, student-002, student-003.",
  ],
  ['Kept apart: "will" and "Mark King".', 'Kept apart: "student-002" and "student-003".'],
  ['A new message about "rania", Zibo, King and diego.', 'A new message about "…", …, … and ….'],
])("the message %j loses what it quotes", (before, after) => {
  expect(anonymiser.message(before)).toBe(after);
});

test.each([
  "Code carried over from the student's earlier work was left out.",
  "The threshold will mark less in lab, of 20,512 tokens.",
  "what Canvas says about the export",
])("the message %j stays", (message) => expect(anonymiser.message(message)).toBe(message));

test("what the instructor typed loses only names", () => {
  expect(anonymiser.typed("cs101/late from Diego and mark.zip")).toMatch(
    /^cs101\/late from Word\d and word\d\.zip$/,
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { enter, zip } from "../../platform/intake/files.fixture.ts";
import { readCourse } from "./read-course.ts";

const people = (letter) => Array.from({ length: 8 }, (_, index) => letter + "abcdefgh"[index]);
const [A, B] = [people("a"), people("b")];

/** Each export is its name and its students. */
function course(exports, options = {}, pathOf = (student, _name) => `${student}/m.py`) {
  const files = exports.map(([name, students]) => [
    `${name}.zip`,
    zip(Object.fromEntries(students.map((student) => [pathOf(student, name), `x = "${student} ${name}"\n`]))),
  ]);
  enter(Object.fromEntries(files));
  return readCourse(
    files.map(([path]) => path),
    options,
  );
}
const outline = ({ assignments }) =>
  assignments.map(
    ({ path, joined = [], submissions }) => `${[path, ...joined].join("+")} ${submissions.length}`,
  );

test.each([
  [
    "side by side",
    [
      ["a1", A],
      ["b1", B],
      ["a2", A],
      ["b2", B],
    ],
  ],
  [
    "one after the other",
    [
      ["a1", A],
      ["a2", A],
      ["b1", B],
      ["b2", B],
    ],
  ],
])("sections given %s are joined", async (_, exports) => {
  const read = await course(exports);
  expect(outline(read)).toEqual(["a1.zip+b1.zip 16", "a2.zip+b2.zip 16"]);
  expect(read.warnings).toEqual([expect.stringContaining("a1 and b1"), expect.stringContaining("a2 and b2")]);
});

test("a student who changes section keeps their history", async () => {
  const read = await course([
    ["a1", A],
    ["b1", B],
    ["a2", A.slice(1)],
    ["b2", [...B, A[0]]],
  ]);
  expect(outline(read)).toEqual(["a1.zip+b1.zip 16", "a2.zip+b2.zip 16"]);
  expect(read.students.filter(({ doubt }) => doubt)).toEqual([]);
});

test("namesakes in two sections are not merged in silence", async () => {
  const { students } = await course([
    ["a1", A],
    ["b1", [...B, A[0]]],
    ["a2", A],
    ["b2", [...B, A[0]]],
  ]);
  expect(students.filter(({ doubt }) => doubt).map(({ name }) => name)).toEqual([A[0]]);
});

test("late work joins its assignment wherever it stands, and replaces what it repeats", async () => {
  const late = ["lab1-late", [A[0], A[7]]];
  const others = [
    ["lab1", A.slice(0, 7)],
    ["lab2", A],
  ];
  for (const place of [0, 1, 2]) {
    const read = await course(others.toSpliced(place, 0, late));
    expect(outline(read)).toEqual(["lab1.zip+lab1-late.zip 8", "lab2.zip 8"]);
    expect(read.assignments[0].submissions.find(({ student }) => student === A[0]).files).toMatchObject([
      { source: `x = "${A[0]} lab1-late"\n` },
    ]);
  }
});

test("the rest of a class joins the export before it", async () => {
  const read = await course([
    ["loops", A],
    ["trees", A.slice(0, 6)],
    ["download", A.slice(6)],
  ]);
  expect(outline(read)).toEqual(["loops.zip 8", "trees.zip+download.zip 8"]);
});

test("what cannot be paired by itself is refused until it is joined", async () => {
  const exports = [
    ["a1", A],
    ["a2", A],
    ["b2", B],
    ["a3", A],
    ["b3", B],
  ];
  await expect(course(exports)).rejects.toThrow(/separate sets of students.*--join/s);
  expect(outline(await course(exports, { join: ["b2.zip", "./b3.zip"] }))).toEqual([
    "a1.zip 8",
    "a2.zip+b2.zip 16",
    "a3.zip+b3.zip 16",
  ]);
  await expect(course(exports, { join: ["a1.zip"] })).rejects.toThrow("no export comes before it");
});

test.each([
  ["lab10", "lab8"],
  ["Lab_10", "lab 8"],
  ["submissions (1)", "submissions"],
  ["submissions (10)", "submissions (2)"],
  ["CS1-Lab 10-48190", "CS1-Lab 8-48213"],
])("%s before %s is refused unless confirmed", async (first, second) => {
  const exports = [
    [first, A],
    ["exam", A],
    [second, A],
  ];
  await expect(course(exports)).rejects.toThrow(`${first}.zip comes before ${second}.zip`);
  expect(outline(await course(exports.toReversed()))).toHaveLength(3);
  expect(outline(await course(exports, { unordered: [`${first}.zip`] }))).toHaveLength(3);
});

test("numbered labs are taken in rising order alone", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(fc.integer({ min: 1, max: 12 }), { minLength: 2, maxLength: 4 }),
      async (numbers) => {
        const rising = numbers.toSorted((a, b) => a - b);
        const reading = course(numbers.map((number) => [`lab${number}`, A]));
        if (String(rising) === String(numbers)) expect(outline(await reading)).toHaveLength(numbers.length);
        else
          await expect(reading).rejects.toThrow(
            `first: ${rising.map((number) => `lab${number}.zip`).join(" ")}`,
          );
      },
    ),
    { numRuns: 30 },
  );
});

test.each([
  ["{student}_*_{file}", (student, lab) => `${student}_${lab}x_m.py`],
  ["*--{student}/{file}", (student, lab) => `export/${student.at(-1)}${lab}--${student}/m.py`],
  ["{student} (*)", (student, lab) => `${student} (${lab})/m.py`],
  ["{student}_*.py", (student, lab) => `${student}_${lab}.py`],
])("an unknown layout is refused until it is stated as %s", async (layout, pathOf) => {
  const exports = [
    ["lab1", A],
    ["lab2", A],
  ];
  await expect(course(exports, {}, pathOf)).rejects.toThrow(
    /Hardly any name in lab2.zip.*\n {2}lab2.zip\/.*\n.*read as the student.*\n {2}lab1.zip\/.*\n.*\n.*--layout/,
  );
  const { students, assignments } = await course(exports, { layout }, pathOf);
  expect(students.map(({ name }) => name)).toEqual(A);
  expect(assignments[1].submissions.map(({ files }) => files.length)).toEqual(A.map(() => 1));
});

test.each([
  ["*_{file}", "needs {student}"],
  ["{student}{file}", "nothing between"],
  ["{file}_{student}", "must come last"],
  ["{student}_{id}", "not a field"],
  ["{student}+{file}", "does not fit"],
])("the layout %s is refused", async (layout, message) => {
  await expect(course([["lab1", A]], { layout })).rejects.toThrow(message);
});

/** In Shift-JIS, the second byte of 能 is a backslash. */
function inShiftJis(files) {
  const bytes = zip(files)
    .toString("latin1")
    .replaceAll("<AB>", "\x94\x5c\x8e\x71")
    .replaceAll("<CD>", "\x94\x5c\x90\x6c");
  return Buffer.from(bytes, "latin1");
}

test("names in a legacy code page are never merged: they are refused, or read as stated", async () => {
  enter({ "lab.zip": inShiftJis({ "<AB>/m.py": "x = 1\n", "<CD>/m.py": "x = 2\n", "bo/m.py": "x = 3\n" }) });
  await expect(readCourse(["lab.zip"])).rejects.toThrow(/not UTF-8.*\n.*--name-encoding/);
  const { students } = await readCourse(["lab.zip"], { nameEncoding: "Shift-JIS" });
  expect(students.map(({ name }) => name)).toEqual(["bo", "能人", "能子"]);
});

test("a legacy code page stops nothing where no student's name depends on it", async () => {
  enter({
    "lab.zip": inShiftJis({ "ana/<AB>.py": "x = 1\n", "ana/<CD>.py": "x = 2\n", "bo/m.py": "x = 3\n" }),
  });
  const { assignments } = await readCourse(["lab.zip"]);
  expect(new Set(assignments[0].submissions[0].files.map(({ name }) => name)).size).toBe(2);
});

const ALL = [...A, ...B];
/** "lab1:A lab2:B" is two exports, with the students of those sections. */
const listed = (text) =>
  text.split(" ").map((each) => {
    const [name, students] = each.split(":");
    return [name, { A, B, ALL, FEW: [A[0], B[0], B[1]] }[students]];
  });

test.each([
  ["lab1:ALL lab2a:A lab3a:A lab2b:B lab3b:B", "lab1 lab2a+lab2b lab3a+lab3b"],
  ["lab1:ALL lab2b:B lab3a:A lab3b:B", "lab1 lab2b lab3a+lab3b"],
  ["a-lab9:A a-lab10:A b-lab10:B b-lab9:B", "a-lab9+b-lab9 a-lab10+b-lab10"],
  ["hw1-lab01:A hw2-lab01:A hw1-lab02:B hw2-lab02:B", "hw1-lab01+hw1-lab02 hw2-lab01+hw2-lab02"],
  ["lab2:ALL lab3:ALL late-lab3:FEW", "lab2 lab3+late-lab3"],
  ["loops:ALL trees:ALL Trees-Late2:FEW", "loops trees+Trees-Late2"],
  ["lab2-files:ALL lab3-files:ALL lab2-late-files:FEW", "lab2-files+lab2-late-files lab3-files"],
  ["lab2a:A lab2b:B lab3a:A lab3b:B lab3-late:FEW", "lab2a+lab2b lab3a+lab3b+lab3-late"],
  ["lab1:ALL lab10:ALL lab10-late:FEW", "lab1 lab10+lab10-late"],
  ["lab2:ALL lab3:ALL lab3-bonus:FEW", "lab2 lab3 lab3-bonus"],
  ["lab2:ALL lab3:ALL lab3-latex:ALL", "lab2 lab3 lab3-latex"],
])("%s is read as %s", async (exports, expected) => {
  const read = await course(listed(exports));
  expect(outline(read).map((line) => line.replace(/\.zip| \d+$/g, ""))).toEqual(expected.split(" "));
});

test.each(["lab1:A lab2:A lab3:B lab4:B", "lab1a:A lab2a:A lab2b:B lab3b:B"])(
  "different tasks are never joined unasked: %s",
  async (exports) => {
    await expect(course(listed(exports))).rejects.toThrow(/do not pair up.*--join.*--roster/s);
  },
);

test("a student who hands in again among the latecomers is one person", async () => {
  const { students } = await course([
    ["lab1", ALL],
    ["lab2", [...A, B[0]]],
    ["lab2-late", B],
  ]);
  expect(students.filter(({ doubt }) => doubt)).toEqual([]);
});

test("titles do not hide that labs run backwards, and a new term may count from 1", async () => {
  await expect(course(listed("CS1-Lab10-Trees-4830:A CS1-Lab8-Loops-4811:A"))).rejects.toThrow(
    "first: CS1-Lab8-Loops-4811.zip CS1-Lab10-Trees-4830.zip",
  );
  expect(outline(await course(listed("autumn-lab10:A spring-lab1:A")))).toHaveLength(2);
});

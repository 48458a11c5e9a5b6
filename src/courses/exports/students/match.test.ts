import fc from "fast-check";
import { expect, test } from "vitest";
import { exportLayouts, writeExport } from "../../../../test/exports.fixture.ts";
import { enter, utf16 } from "../../../platform/intake/files.fixture.ts";
import { finch, heron, lab, wren } from "../class.fixture.ts";
import { readCourse } from "../read-course.ts";

const namesake = { name: "Ana Wren", login: "awren2", id: 201 };

/** Each export is a layout and its students. */
function course(exports, roster?) {
  enter(roster === undefined ? {} : { "roster.csv": roster });
  const paths = exports.map(([layout, students], index) => {
    writeExport(`lab${index + 1}.zip`, layout, lab(index + 1, students));
    return `lab${index + 1}.zip`;
  });
  return readCourse(paths, { roster: roster === undefined ? undefined : "roster.csv" });
}
const namesIn = ({ students }) => students.map(({ name }) => name);
const doubted = ({ students }) => namesIn({ students: students.filter(({ doubt }) => doubt) });

test("case and Unicode form do not part a student", async () => {
  const shouted = { ...finch, name: finch.name.toUpperCase().normalize("NFD") };
  const { students } = await course([
    ["moodle", [finch]],
    ["folders", [shouted]],
  ]);
  expect(students).toMatchObject([{ name: "José Finch", aliases: expect.arrayContaining([shouted.name]) }]);
});

test.each(["canvas", "brightspace", "gradescope", "blackboard"])(
  "%s goes by ids, not names",
  async (layout) => {
    const read = await course([
      [layout, [wren, namesake]],
      [layout, [{ ...wren, name: "Ana Swift" }, namesake]],
    ]);
    expect(new Set(namesIn(read)).size).toBe(2);
    expect(read.students).toHaveLength(2);
    expect(doubted(read)).toEqual([]);
  },
);

test("namesakes in one Moodle export put the name in doubt in all", async () => {
  const read = await course([
    ["moodle", [wren, finch]],
    ["moodle", [wren, namesake, finch]],
    ["folders", [wren, finch]],
  ]);
  expect(doubted(read)).toEqual([
    expect.stringMatching(/^Ana Wren \(lab1, \d+\)$/),
    expect.stringMatching(/^Ana Wren \(lab2, \d+\)$/),
    expect.stringMatching(/^Ana Wren \(lab2, \d+\)$/),
    "Ana Wren (lab3)",
  ]);
  expect(read.students).toHaveLength(5);
  expect(read.warnings).toEqual([expect.stringContaining("share a name")]);
});

test("a roster's namesakes put the name in doubt, unless an id settles it", async () => {
  const roster = "name,id\nAna Wren,101\nAna Wren,201\n";
  const read = await course(
    [
      ["brightspace", [wren, namesake]],
      ["moodle", [wren]],
    ],
    roster,
  );
  expect(namesIn(read)).toEqual(["Ana Wren (101)", "Ana Wren (201)", expect.stringContaining("lab2")]);
  expect(read.students[2].doubt).toContain("the roster has more than one");
  expect(doubted(read)).toHaveLength(1);
});

test("a number of another system does not outweigh a name", async () => {
  const read = await course([["brightspace", [wren]]], "name,id\nAna Wren,7\nCy Swift,101\n");
  expect(read.assignments[0].submissions[0].student).toBe("Ana Wren");
});

test("a placeholder for Gradescope's sid joins nobody", async () => {
  const students = [wren, finch].map((student) => ({ ...student, id: 0 }));
  expect(
    namesIn(
      await course([
        ["gradescope", students],
        ["gradescope", students],
      ]),
    ),
  ).toEqual([wren.name, finch.name]);
});

test("names that look like one person are kept apart, with a warning", async () => {
  const { students, warnings } = await course([
    ["moodle", [wren]],
    ["canvas", [wren]],
  ]);
  expect(students).toHaveLength(2);
  expect(warnings).toEqual([expect.stringMatching(/"Ana Wren" and "wrenana".*roster/)]);
});

test("the roster adds the absent, and the unlisted are kept with a warning", async () => {
  const read = await course([["moodle", [wren, heron]]], "name\nAna Wren\nCy Swift\n");
  expect(namesIn(read)).toEqual(["Ana Wren", "Bo Grey Heron", "Cy Swift"]);
  expect(read.warnings).toEqual([expect.stringMatching(/not in the roster: Bo Grey Heron/)]);
});

test.each([
  ["first and last names", "Surname,First name,Username\nWren,Ana,a-wren\n", "Ana Wren"],
  [
    "Canvas's gradebook",
    'Student,ID,SIS Login ID,Lab (7)\n,,,Manual Posting\n    Points Possible,,,10\n"Wren, Ana",101,a-wren,9\n"Student, Test",9,f0,\n',
    "Wren, Ana",
  ],
  [
    "GitHub Classroom's roster",
    '"identifier","github_username","github_id","name"\n"Ana Wren","A-Wren","5","ana"\n',
    "Ana Wren",
  ],
  ["Brightspace's", "OrgDefinedId,Username,Last Name,First Name\n#77,#a-wren,Wren,Ana\n", "Ana Wren"],
  [
    "a title, semicolons and empty rows",
    "\uFEFFStudent;;\r\n;;\r\nNAME;LOGIN;\r\n;;\r\nAna Wren;a-wren;\r\n",
    "Ana Wren",
  ],
  ["UTF-16 with tabs", utf16("name\tlogin\nAna Wren\ta-wren\n"), "Ana Wren"],
  ["a row for each section", "name,login,section\nAna Wren,a-wren,1\nAna Wren,a-wren,2\n", "Ana Wren"],
])("a roster with %s joins the layouts", async (_, roster, name) => {
  const read = await course(
    ["moodle", "canvas", "github-classroom"].map((layout) => [layout, [wren]]),
    roster,
  );
  expect(namesIn(read)).toEqual([name]);
  expect(read.warnings).toEqual([]);
});

test.each([
  ["Ana Wren,7\n", /no header that names students/],
  ["name\n", /lists no students/],
  ["name,id\nWren, Ana,7\n", /roster.csv:2 has more cells/],
  [Buffer.from("name\nJosé\n", "latin1"), /roster.csv:2.*not UTF-8/],
  [Buffer.from("PK\x03\x04\0\0"), /as a CSV file/],
])("the roster %j is refused", async (roster, message) => {
  await expect(course([["moodle", [wren]]], roster)).rejects.toThrow(message);
});

test("people whom one export lists side by side are never one student", async () => {
  const pool = [wren, namesake, finch, heron];
  const layout = fc.constantFrom(...exportLayouts.filter((name) => name !== "folders" && name !== "dolos"));
  const roster = `name,login,id\n${pool.map(({ name, login, id }) => `${name},${login},${id}`).join("\n")}`;
  const later = fc.array(fc.tuple(layout, fc.subarray(pool, { minLength: 1 })), { maxLength: 3 });
  const property = fc.asyncProperty(layout, later, async (first, rest) => {
    const { students, assignments } = await course([[first, pool], ...rest], roster);
    const submissions = assignments.flatMap((each) => each.submissions);
    expect(new Set(namesIn({ students })).size).toBe(students.length);
    for (const { name } of students) {
      const logins = submissions
        .filter(({ student }) => student === name)
        .map(({ files }) => files[0].source.split('"')[1]);
      expect(new Set(logins).size).toBeLessThan(2);
    }
  });
  await fc.assert(property, { numRuns: 40 });
});

import { expect, test } from "vitest";
import { enter, under, zip } from "../../../platform/intake/files.fixture.ts";
import { readCourse } from "../read-course.ts";

import { read, touched } from "./layout.fixture.ts";

test("text typed into Moodle is no code, and its author is still listed", async () => {
  const { work, submissions } = await read(
    touched(
      "Ana_1_assignsubmission_file/a.py",
      "Ana_1_assignsubmission_onlinetext/onlinetext.html",
      "Bo_2_assignsubmission_onlinetext_onlinetext.html",
    ),
  );
  expect(work).toEqual({ Ana: "a.py", Bo: "" });
  expect(submissions[1].problems).toEqual([expect.stringContaining("typed into")]);
});

test.each([
  ["work in parts", "a_1_10_m-1.py a_1_20_m-2.py b_2_11_m.py", { a: "m-1.py m-2.py", b: "m.py" }, "10_m-1"],
  [
    "a quiz",
    "a_b1_question_7_10_m.py a_b1_question_8_11_m.py c2_question_7_12_n.py",
    { ab: "question_7/m.py question_8/m.py", c: "n.py" },
    "7_10",
  ],
  ["a lone resubmission", "a_LATE_1_20_m-2.py b_2_11_m.py", { a: "m.py", b: "m.py" }, "20_m-2"],
  [
    "numbered exercises",
    "a_1_10_e-1.py a_1_11_e-2.py b_2_12_e-1.py",
    { a: "e-1.py e-2.py", b: "e-1.py" },
    "10_e-1",
  ],
  [
    "a resubmitted exercise",
    "a_1_11_e-2.py a_1_30_e-1-1.py b_2_12_e-1.py b_2_13_e-2.py",
    { a: "e-1.py e-2.py", b: "e-1.py e-2.py" },
    "30_e-1-1",
  ],
  [
    "a pair that the class hands in",
    "a_1_10_e.py a_1_11_e-1.py b_2_12_e.py b_2_13_e-1.py",
    { a: "e-1.py e.py", b: "e-1.py e.py" },
    "11_e-1",
  ],
  [
    "a number uploaded first",
    "a_1_20_m.py a_1_10_m-1.py b_2_11_m.py",
    { a: "m-1.py m.py", b: "m.py" },
    "10_m-1",
  ],
])("Canvas: %s", async (_, paths, expected, first) => {
  const { work, submissions } = await read(touched(...paths.split(" ")));
  expect(work).toEqual(expected);
  expect(submissions[0].files[0].id).toContain(first);
});

test.each([
  [
    "L_2_a_b_attempt_2026-03-02-09-00-00_old.py",
    "L_2_a_b_attempt_2026-03-02-14-05-00_new.py",
    "L_2_cy_attempt_2026-03-01-09-00-00_x.py",
  ],
  [
    "1-9 - a_b - Mar 2, 2026 1159 AM/old.py",
    "1-9 - a_b - Mar 2, 2026 205 PM/new.py",
    "2-9 - cy - Mar 1, 2026 900 AM/x.py",
  ],
  [
    "1-9 - a_b - 28 February, 2026 2359 - old.py",
    "1-9 - a_b - 2 March, 2026 1405 - new.py",
    "2-9 - cy - 1 March, 2026 0900 - x.py",
  ],
])("%s is replaced by the last attempt", async (...paths) => {
  const { work, submissions, ledger } = await read(touched(...paths));
  expect(work).toEqual({ a_b: "new.py", cy: "x.py" });
  expect(submissions[0].time).toBe("2026-03-02T14:05:00");
  expect(ledger.find(({ path }) => path.endsWith("old.py")).reason).toBe("replaced by a later attempt");
});

test("Gradescope: groups, Ruby's YAML and folders that name nobody", async () => {
  const metadata = `---
submission_1:
  :submitters:
  - :name: Ana
    :sid: '007'
    :email: ana@example.edu
  - :name: "Jos\\xE9"
    :sid:
    :email: jo@example.edu
  :created_at: &1 2026-03-02 14:05:09.123456000 -08:00
  :results:
    output: 'ok

'
  :history:
  - :created_at: *1
    :submitters:
    - :name: Cy
`;
  const { submissions, students, warnings } = await read({
    "submission_metadata.yml": metadata,
    ...touched("submission_1/a.py", "submission_2/a.py"),
  });
  expect(submissions).toMatchObject([
    { student: "Ana", partners: ["José"], time: "2026-03-02T14:05:09.123456000-08:00" },
    { student: "José", partners: ["Ana"], files: submissions[0].files },
  ]);
  expect(students.map(({ aliases }) => aliases)).toEqual([
    ["007", "Ana", "ana@example.edu"],
    ["José", "jo@example.edu"],
  ]);
  expect(warnings).toEqual([expect.stringContaining("submission_2/a.py")]);
});

test.each([
  ["lab-2-submissions/lab-2-", "lab-20-submissions/lab-20-"],
  ["lab-2-", "x/lab-20-"],
  ["loops-submissions/loops-", "two-sum-"],
  ["loops-", "two-sum-"],
  ["lab-1-python-submissions/lab-1-python-", "lab-2-python-"],
  ["", "lab-2-"],
])("GitHub Classroom: logins with a shared prefix, after %j and %j", async (...prefixes) => {
  const checkouts = (prefix) =>
    zip(
      touched(
        ...["cs-a-wren", "cs-bo"].flatMap((login) => [
          `${prefix}${login}/a.py`,
          `${prefix}${login}/.git/HEAD`,
        ]),
      ),
    );
  enter({ "a.zip": checkouts(prefixes[0]), "b.zip": checkouts(prefixes[1]) });
  expect((await readCourse(["a.zip", "b.zip"])).students.map(({ name }) => name)).toEqual([
    "cs-a-wren",
    "cs-bo",
  ]);
});

test("GitHub Classroom: another assignment's checkout is nobody's lab 2", async () => {
  const { work, warnings } = await read(
    under("lab-2-submissions", touched("lab-2-ana/a.py", "lab-2-bo/a.py", "lab-20-ana/b.py")),
  );
  expect(work).toEqual({ ana: "a.py", bo: "a.py", "lab-20-ana": "b.py" });
  expect(warnings).toEqual([expect.stringContaining("lab-20-ana")]);
});

test("Dolos: starter code, attempts, and rows that name no file", async () => {
  const table =
    "Lab 2;;;\n\nFILENAME;Full_Name;created_at;ignored\nt.py;;;TRUE\n2/a.py;Ana;2026-03-03;\n1/a.py;Ana;2026-03-02;\n3/a.py;Bo;;\n";
  const { work, starter, submissions, warnings } = await read({
    "info.csv": table,
    ...touched("t.py", "1/a.py", "2/a.py"),
  });
  expect(work).toEqual({ Ana: "a.py", Bo: "" });
  expect(warnings).toEqual([expect.stringMatching(/one name: Ana.*student_id/)]);
  expect(starter).toMatchObject([{ id: "lab.zip/t.py" }]);
  expect(submissions).toMatchObject([
    { files: [{ id: "lab.zip/2/a.py" }] },
    { problems: [expect.stringContaining("not among the files")] },
  ]);
});

test.each([
  [
    { ...touched("ana/m.py", "cy.py", "README.md"), "bo.zip": zip(touched("bo/m.py")) },
    { ana: "m.py", bo: "m.py", cy: "submission.py" },
  ],
  [
    touched("x/ana.c", "x/ana.h", "x/bo.c", "x/cy.pdf"),
    { ana: "submission.c submission.h", bo: "submission.c", cy: "" },
  ],
  [touched("lab1_ana.py", "lab1_bo.py"), { ana: "submission.py", bo: "submission.py" }],
  [touched("ana/src/main.py"), { ana: "src/main.py" }],
  [
    touched("ana/m.rkt", "bo/m.py.txt", "cy/env/pyvenv.cfg", "cy/env/a.py", "cy/m.py"),
    { ana: "m.rkt", bo: "m.py.txt", cy: "m.py" },
  ],
  [touched("ana/q.sql", "bo/q.sql"), { ana: "q.sql", bo: "q.sql" }],
  [
    {
      "ana/m.py": "x",
      "ana/w.zip": zip({ "m.py": "x" }),
      "bo/a.zip": zip({ "m.py": "1" }),
      "bo/b.zip": zip({ "m.py": "2" }),
    },
    { ana: "m.py", bo: "a/m.py b/m.py" },
  ],
  [
    { "ana/q1/m.py": "x", "ana/q2/m.py": "x", "bo/m.py": "" },
    { ana: "q1/m.py q2/m.py", bo: "m.py" },
  ],
])("plain folders %#", async (files, expected) => {
  expect((await read(files)).work).toEqual(expected);
});

test("an empty folder is a student who handed in nothing", async () => {
  const { students, work } = await read(under("class", { "ana/": "", "ana/m.py": "", "bo/": "" }));
  expect(students.map(({ name }) => name)).toEqual(["ana", "bo"]);
  expect(work).toEqual({ ana: "m.py" });
});

test("--language makes code of unmarked files, where a student has no other", async () => {
  const { work } = await read(touched("ana/answer.txt", "ana/README", "bo/m.c", "bo/input.txt"), {
    language: "c",
  });
  expect(work).toEqual({ ana: "answer.txt", bo: "m.c" });
});

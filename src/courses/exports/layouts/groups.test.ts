import { expect, test } from "vitest";
import { enter, zip } from "../../../platform/intake/files.fixture.ts";
import { readCourse } from "../read-course.ts";
import { read, touched } from "./layout.fixture.ts";

const names = ["Ana Wren", "Jean-Luc Finch", "Bo Heron", "Cy Teal", "Di Ibis", "Ed Quail"];
const canvas = (entries, lab) =>
  zip(touched(...entries.map(([name, id]) => `${name}_${id}_${lab}${id}_m.py`)));
const moodle = (people, lab) =>
  zip(touched(...people.map((name, index) => `${name}_${lab}${index}_assignsubmission_file/m.py`)));
const groupsIn = ({ submissions }) =>
  Object.fromEntries(submissions.filter(({ group }) => group).map(({ student, group }) => [student, group]));

test.each([
  ["numbered teams", ["team1", "team2"], { wrenana: "team1", heronbo: "team2" }],
  [
    "teams named after a member",
    ["wrenanaandco", "heronbos"],
    { wrenana: "wrenanaandco", heronbo: "heronbos" },
  ],
  ["teams in another script", ["第一组", "第二组"], { wrenana: "第一组", heronbo: "第二组" }],
  ["one team among people", ["pythonistas", "heronbo"], { wrenana: "pythonistas" }],
  ["a person's new name", ["finchana", "heronbo"], {}],
])("Canvas: %s, before or after the members' own work", async (_, [first, second], expected) => {
  const people = [
    ["wrenana", 1],
    ["heronbo", 2],
    ["tealcy", 3],
    ["ibisdi", 4],
  ];
  enter({
    "own.zip": canvas(people, 1),
    "teams.zip": canvas(
      [
        [first, 1],
        [second, 2],
      ],
      2,
    ),
  });
  for (const paths of [
    ["own.zip", "teams.zip"],
    ["teams.zip", "own.zip"],
  ]) {
    const { assignments } = await readCourse(paths);
    expect(groupsIn(assignments.find(({ name }) => name === "teams"))).toEqual(expected);
    expect(groupsIn(assignments.find(({ name }) => name === "own"))).toEqual({});
  }
});

test("Moodle up to 4.0: each member's copy is the group's work", async () => {
  const teams = names.map((name, index) => [
    `${["A-Team", "A-Team", "Team 2", "Team 2", "Team 2", "Solo"][index]}-${name}_9${index}_assignsubmission_file_/m.py`,
    `x = ${[1, 1, 2, 2, 2, 3][index]}\n`,
  ]);
  enter({ "lab1.zip": moodle(names, 1), "lab2.zip": zip(Object.fromEntries(teams)) });
  for (const paths of [["lab1.zip", "lab2.zip"], ["lab2.zip"]]) {
    const { students, assignments } = await readCourse(paths);
    expect(students.map(({ name }) => name)).toEqual(names.toSorted());
    const sizes = assignments
      .at(-1)
      .submissions.map(({ student, partners = [] }) => [student, partners.length]);
    expect(Object.fromEntries(sizes)).toEqual(
      Object.fromEntries(names.map((name, index) => [name, [1, 1, 2, 2, 2, 0][index]])),
    );
  }
});

test("Moodle: people with hyphens in their names are no group", async () => {
  const { work } = await read(
    touched("Jean-Luc A_1_assignsubmission_file/m.py", "Jean-Paul B_2_assignsubmission_file/m.py"),
  );
  expect(Object.keys(work)).toEqual(["Jean-Luc A", "Jean-Paul B"]);
});

test("Moodle: the default group has no number", async () => {
  const exported = await read(
    touched("Default group_assignsubmission_file/m.py", "Team 1_7_assignsubmission_file/m.py"),
  );
  expect(groupsIn(exported)).toEqual({ "Default group": "Default group" });
});

test.each([
  ["Participant", "Identifier,Full name", "Participant "],
  ["Teilnehmer in", "ID,Vollständiger Name", "Teilnehmer/in"],
])(
  "Moodle: anonymous marking (%s) is named, and the worksheet settles it",
  async (word, header, identifier) => {
    enter({
      "lab1.zip": moodle(names, 1),
      "lab2.zip": moodle(
        names.map(() => word),
        2,
      ),
      "worksheet.csv": [header, ...names.map((name, index) => `${identifier}2${index},${name}`)].join("\n"),
    });
    await expect(readCourse(["lab1.zip", "lab2.zip"])).rejects.toThrow(
      /^lab2.zip .*anonymous marking.*\n.*worksheet/,
    );
    const { students, assignments, warnings } = await readCourse(["lab1.zip", "lab2.zip"], {
      roster: "worksheet.csv",
    });
    expect(students).toHaveLength(names.length);
    expect(assignments[1].submissions.map(({ student }) => student)).toEqual(names);
    expect(warnings).toEqual([]);
  },
);

test.each([
  ["Canvas", (index) => `anon_ab${index}_77${index}_m.py`],
  ["Artemis", (index) => `cs1-Lab-77${index}-student-submission.git/m.py`],
])("%s: anonymous marking is named", async (_, pathOf) => {
  enter({
    "lab1.zip": moodle(names, 1),
    "lab2.zip": zip(touched(...names.map((_, index) => pathOf(index)))),
  });
  await expect(readCourse(["lab1.zip", "lab2.zip"])).rejects.toThrow("anonymous marking");
});

async function lastCanvasGroups(...labs) {
  const files = labs.map((entries, index) => [`${index + 1}.zip`, canvas(entries, index + 1)]);
  enter(Object.fromEntries(files));
  const { assignments } = await readCourse(files.map(([path]) => path));
  return groupsIn(assignments.at(-1));
}
const numbered = (text) => text.split(" ").map((name, index) => [name, 100 + index]);

test("Canvas: a team whose member never worked alone is still a group", async () => {
  const teams = numbered("team1 team2 team3");
  const alone = numbered("absent wrenana heronbo tealcy ibisdi").slice(1);
  expect(await lastCanvasGroups(alone, teams, teams)).toEqual({
    team1: "team1",
    wrenana: "team2",
    heronbo: "team3",
  });
});

test("Canvas: a person's name may hold the letters of team", async () => {
  const groups = await lastCanvasGroups(numbered("whiteamy wrenana heronbo"), numbered("bitwise nullptr"));
  expect(groups).toEqual({ whiteamy: "bitwise", wrenana: "nullptr" });
});

test("A+: members without a student id do not become one student", async () => {
  const rows = [
    ["1+None_file1_submission1", "m.py", "Ana;Bo"],
    ["None+None_file1_submission2", "m.py", "Cy;Di"],
  ];
  const { submissions } = await read({
    "info.csv": `filename,original_name,submitter_name\n${rows.join("\n")}\n`,
    ...touched(...rows.map(([name]) => name)),
  });
  expect(groupsIn({ submissions })).toEqual({ 1: "1+None", Cy: "None+None", Di: "None+None" });
});

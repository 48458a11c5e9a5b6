import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { exportFiles, exportLayouts, writeExport } from "../../../test/exports.fixture.ts";
import { enter, tar, under, zip } from "../../platform/intake/files.fixture.ts";
import { finch, heron, lab, roster, wren } from "./class.fixture.ts";
import { folders } from "./layouts/folders.ts";
import { systemLayouts } from "./layouts.ts";
import { readCourse } from "./read-course.ts";

const expected = {
  moodle: ["Moodle", "Ana Wren"],
  "moodle-underscore": ["Moodle", "Ana Wren"],
  "moodle-flat": ["Moodle", "Ana Wren"],
  canvas: ["Canvas", "wrenana"],
  blackboard: ["Blackboard", "a-wren"],
  brightspace: ["Brightspace", "Ana Wren"],
  gradescope: ["Gradescope", "Ana Wren"],
  "github-classroom": ["GitHub Classroom", "a-wren"],
  dolos: ["Dolos", "Ana Wren"],
  "canvas-quiz": ["Canvas", "wrenana"],
  "brightspace-underscore": ["Brightspace", "Ana Wren"],
  "brightspace-org-id": ["Brightspace", "Ana Wren"],
  prairielearn: ["PrairieLearn", "a-wren@example.edu"],
  autolab: ["Autolab", "a-wren@example.edu"],
  artemis: ["Artemis", "a-wren"],
  vpl: ["VPL", "Wren Ana"],
  sakai: ["Sakai", "Ana Wren"],
  "a-plus": ["A+", "Ana Wren"],
  folders: ["Folders", "Ana Wren"],
};

test("every layout is under test", () => {
  expect(new Set(exportLayouts.map((layout) => expected[layout][0]))).toEqual(
    new Set([...systemLayouts, folders].map(({ name }) => name)),
  );
});

describe.each(exportLayouts)("%s", (layout) => {
  const [system, name] = expected[layout];

  async function workOf(...files) {
    const submissions = [wren, finch, heron].map((student, index) => ({
      student,
      files: files[index] ?? { "main.py": "y = 2\n" },
    }));
    enter({ "roster.csv": roster });
    writeExport("lab.zip", layout, { ...lab(1), submissions });
    const course = await readCourse(["lab.zip"], { roster: "roster.csv" });
    const of = ({ name }) => course.assignments[0].submissions.find(({ student }) => student === name);
    return { ...course, first: of(wren), second: of(finch) };
  }

  test("is recognised, and its students are matched across assignments", async () => {
    enter({});
    for (const number of [2, 20]) writeExport(`lab${number}.zip`, layout, lab(number));
    const { students, assignments, warnings } = await readCourse(["lab2.zip", "lab20.zip"]);
    expect(students).toHaveLength(3);
    expect(warnings).toEqual([]);
    expect(assignments.map((each) => [each.name, each.layout])).toEqual([
      ["lab2", system],
      ["lab20", system],
    ]);
    expect(
      assignments.map(({ submissions }) => submissions.find(({ student }) => student === name).files),
    ).toMatchObject(
      [2, 20].map((number) => [
        { name: "main.py", language: "python", source: `print("a-wren", ${number})\n` },
      ]),
    );
  });

  test("reads the same as a folder, a tar.gz, wrapped, and with backslashes", async () => {
    const files = exportFiles(layout, lab(1));
    const respelled = Object.entries(files).map(([path, content]) => [
      path.replaceAll("/", "\\").normalize("NFD"),
      content,
    ]);
    enter({
      "a.zip": zip(files),
      ...under("b", files),
      "c.tar.gz": gzipSync(tar(files)),
      "d.zip": zip({ ...under("downloads/week", files), "__MACOSX/._week": "", "README.md": "" }),
      "e.zip": zip(Object.fromEntries(respelled)),
      "f/inner.zip": zip(files),
    });
    const outline = async (path) =>
      (await readCourse([path])).assignments[0].submissions.map(({ student, time, files }) => [
        student,
        time,
        files.map(({ name, source }) => [name, source]),
      ]);
    for (const path of ["b", "c.tar.gz", "d.zip", "e.zip", "f"])
      expect(await outline(path)).toEqual(await outline("a.zip"));
  });

  test("keeps source code alone, under the student's own names, and accounts for the rest", async () => {
    const { first, second, ledger, assignments } = await workOf(
      {
        "src/Main.JAVA": "class A {}",
        "inner.zip": zip({ "b.rb": "p 1" }),
        "README.md": "",
        "node_modules/x/i.js": "",
        "._a.py": "",
      },
      {
        "a_1_2_b.py": "x = 1",
        Makefile: "all:",
        "in.txt": "1",
        "d.csv": "a,b",
        "d.jsonl": '{"source":""}',
        "x_pb2.py": "",
        "run.sh": "ls",
      },
    );
    expect(first.files.map(({ name }) => name)).toEqual(["b.rb", "src/Main.JAVA"]);
    expect(second).toMatchObject({ files: [{ name: "a_1_2_b.py" }], problems: [] });
    const ids = assignments[0].submissions.flatMap(({ files }) => files.map(({ id }) => id));
    expect(ledger.flatMap(({ id }) => id ?? []).sort()).toEqual(ids.sort());
    for (const end of ["README.md", "Makefile", "in.txt", "d.csv", "d.jsonl", "x_pb2.py", "run.sh"]) {
      expect(ledger.filter(({ path }) => path.endsWith(end))).toMatchObject([
        { status: "skipped", reason: expect.any(String) },
      ]);
    }
  });

  test("lists a student with nothing readable, and says why", async () => {
    const { first, second } = await workOf(
      { "main.zip": zip({ "a.py": "x" }).subarray(0, 40) },
      { "report.pdf": "%PDF" },
    );
    expect(first).toMatchObject({
      files: [],
      problems: [expect.stringMatching(/(^|\/)main.zip: is truncated or damaged/)],
    });
    expect(second.files).toEqual([]);
    expect(second.problems).toContainEqual(
      expect.stringMatching(/(^|\/)report.pdf: a damaged PDF; save it again$/),
    );
  });

  test("is joined to every other layout by a roster", async () => {
    enter({ "roster.csv": roster });
    const paths = [layout, ...exportLayouts].map((each, index) => {
      writeExport(`${index}.zip`, each, lab(index + 1));
      return `${index}.zip`;
    });
    const { students, warnings } = await readCourse(paths, { roster: "roster.csv" });
    expect(students.map(({ name }) => name)).toEqual([wren.name, heron.name, finch.name]);
    expect(students[0].aliases).toEqual(
      expect.arrayContaining(["wrenana", "a-wren", "101", "a-wren@example.edu"]),
    );
    expect(warnings).toEqual([]);
  });
});

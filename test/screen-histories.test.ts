import { beforeAll, describe, expect, test } from "vitest";
import type { ScreenResult } from "../src/index.ts";
import { formatted } from "../src/syntax/disguise/format.ts";
import { python } from "../src/syntax/languages/python.ts";
import { ductus, expectRefusal } from "./command.fixture.ts";
import type { ExportAssignment } from "./exports.fixture.ts";
import {
  about,
  download,
  GHOST,
  ghostWritten,
  HERON,
  marked,
  noteKinds,
  screenHere,
  screenJson,
  together,
} from "./screen.fixture.ts";
import { birds, labFiles, syntheticCourse } from "./synthetic/course.fixture.ts";

describe("four labs with tainted histories", () => {
  const [ONCE, LATELY, FROM_THE_START] = ["Masked Lapwing", HERON, "Mountain Quail"];
  const course = syntheticCourse(
    4,
    together(
      ghostWritten(ONCE, [2], "skua"),
      ghostWritten(LATELY, [3, 4], "magpie"),
      ghostWritten(FROM_THE_START, [2, 3, 4], "raven"),
    ),
  );
  let exports: string[];
  let plain: ScreenResult;

  beforeAll(async () => {
    exports = download(course);
    plain = await screenHere(exports);
  });

  test("one tainted assignment does not mark a student's own work", () => {
    expect(about(plain, ONCE).verdict).toBe("consistent");
    expect(about(plain, ONCE).notes).toContainEqual({
      kind: "odd-history",
      message: expect.stringContaining("lab2"),
    });
  });

  test("a ghost-writer's earlier lab does not vouch for their next", () => {
    expect(marked(plain)).toEqual([LATELY]);
  });

  test("--trusted sees a ghost-writer of everything but the supervised work", async () => {
    const unsupervised = exports.slice(1);
    expect(about(await screenHere(unsupervised), FROM_THE_START).verdict).toBe("consistent");
    const { result } = await screenJson(...unsupervised, "--trusted", "lab1.zip");
    expect(result.assignments.map(({ role }) => role)).toEqual(["trusted", "history", "history", "screened"]);
    expect(marked(result)).toEqual([LATELY, FROM_THE_START]);
  });

  test("--exclude takes proven cases out of a history", async () => {
    const { result } = await screenJson(
      ...exports,
      "--exclude",
      "mountain quail:lab2",
      "--exclude",
      `${FROM_THE_START}:lab3.zip`,
    );
    const { verdict, timeline } = about(result, FROM_THE_START);
    expect(timeline.map(({ status }) => status)).toEqual(["compared", "excluded", "excluded", "compared"]);
    expect(verdict).toBe("review");
  });

  test("--all finds an earlier assignment that stands out", async () => {
    const { result } = await screenJson(...exports, "--all");
    expect(result.assignments.map(({ role }) => role)).toEqual(Array(4).fill("screened"));
    expect(about(result, ONCE)).toMatchObject({ verdict: "review", assignment: "lab2" });
    expect([ONCE, LATELY, FROM_THE_START]).toEqual(expect.arrayContaining(marked(result)));
  });
});

describe("--exclude refuses", () => {
  let exports: string[];

  beforeAll(() => {
    const absent = (student, lab) => (student === birds[0] && lab === 1 ? null : undefined);
    exports = download(syntheticCourse(2, absent, birds.slice(0, 3)));
  });

  test.each([
    ["Least Bittern", /no assignment is named/],
    ["Least Bittern:lab9", /no assignment "lab9".*lab1, lab2/s],
    ["Pied Avocet:lab1", /handed in nothing for lab1/],
  ])("%s", async (text, cause) => {
    await expect(screenHere(exports, { exclude: [text] })).rejects.toThrow(cause);
  });

  test("a misspelt name", async () => {
    expectRefusal(
      await ductus("screen", ...exports, "--exclude", "Least Bitern:lab1"),
      /no student "Least Bitern"/,
    );
  });
});

test("a classmate whose style matches is named only on request, and an outsider's work names no one", async () => {
  const [COPIER, SOURCE] = ["Masked Lapwing", "Mountain Quail"];
  // The classmate hands in nothing, so there is no copy to find.
  const absent = (student, lab) => (student.name === SOURCE && lab === 3 ? null : undefined);
  const exports = download(
    syntheticCourse(3, together(ghostWritten(COPIER, [3], SOURCE), ghostWritten(HERON, [3]), absent)),
  );
  const unasked = await screenHere(exports);
  expect(marked(unasked)).toEqual([HERON, COPIER]);
  expect(JSON.stringify(about(unasked, COPIER))).not.toContain(SOURCE);
  const { result } = await screenJson(...exports, "--name-matches");
  expect(result.students.flatMap(({ student, match }) => (match ? [[student, match.student]] : []))).toEqual([
    [COPIER, SOURCE],
  ]);
});

describe("a formatter", () => {
  async function formatting(names: readonly string[], departure?): Promise<ExportAssignment[]> {
    const course = syntheticCourse(3, departure);
    for (const { student, files } of course[2]!.submissions) {
      for (const [file, text] of names.includes(student.name) ? Object.entries(files) : [])
        files[file] = (await formatted(String(text), python))!;
    }
    return course;
  }

  test("that the whole class takes up marks few, and is said of the class", async () => {
    const result = await screenHere(download(await formatting(birds.map(({ name }) => name))));
    expect(marked(result).length).toBeLessThanOrEqual(2);
    expect(result.students.filter(({ verdict }) => verdict === "consistent").length).toBeGreaterThan(14);
    expect(result.classNotes.join()).toMatch(/of the class seem to have started using a formatter/);
  });

  test("is no excuse for another hand", async () => {
    const result = await screenHere(download(await formatting([HERON], ghostWritten(HERON, [3]))));
    expect(about(result, HERON).findings).toMatchObject([{ kind: "style", withoutLayout: true }]);
    expect(about(result, HERON).findings[0]!.falseAlarmRate).toBeGreaterThan(0.05);
    expect(noteKinds(about(result, HERON))).not.toContain("formatter");
  });

  test("that one student takes up is said beside their verdict", async () => {
    const result = await screenHere(download(await formatting([HERON])));
    expect(marked(result)).toEqual([]);
    expect(noteKinds(about(result, HERON))).toContain("formatter");
    expect(result.classNotes).toEqual([]);
  });
});

test("a student's own header, pasted above a ghost-writer's code, does not vouch for it", async () => {
  const header =
    "# ~*~ built at 3am, with too much tea & zero regrets ~*~\n# <<< quid quid latine dictum sit >>>\n";
  const course = syntheticCourse(3, (student, lab) => {
    if (student.name !== HERON) return undefined;
    const files = Object.entries(lab === 3 ? labFiles(lab, student, GHOST) : labFiles(lab, student));
    return { files: Object.fromEntries(files.map(([name, text]) => [name, header + text])) };
  });
  expect(marked(await screenHere(download(course)))).toEqual([HERON]);
});

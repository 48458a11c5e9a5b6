import { beforeAll, describe, expect, test } from "vitest";
import type { ScreenResult } from "../src/index.ts";
import { under } from "../src/platform/intake/files.fixture.ts";
import { ductus } from "./command.fixture.ts";
import { exportLayouts, writeExport } from "./exports.fixture.ts";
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
import {
  birds,
  type Departure,
  labFiles,
  starterFiles,
  syntheticCourse,
} from "./synthetic/course.fixture.ts";

const swapped = ghostWritten(HERON, [3]);

describe("a class of 15, the smallest that gets verdicts", () => {
  const students = birds.slice(0, 15);
  const course = syntheticCourse(3, swapped, students);
  const roster = `name,login,id\n${students.map(({ name, login, id }) => `${name},${login},${id}\n`).join("")}`;
  const findings = (result: ScreenResult) =>
    Object.fromEntries(
      result.students.map(({ student, verdict, log10Lr }) => [student, { verdict, log10Lr }]),
    );
  let moodle: ScreenResult;

  beforeAll(async () => {
    moodle = await screenHere(download(course));
  });

  test("has a verdict for everyone", () => {
    expect(marked(moodle)).toEqual([HERON]);
    expect(moodle.students.filter(({ verdict }) => verdict === "consistent")).toHaveLength(14);
  });

  test.each(exportLayouts.filter((layout) => layout !== "moodle"))(
    "has the same verdicts and ratios as %s",
    async (layout) => {
      const exports = download(course, layout, { "roster.csv": roster });
      expect(findings(await screenHere(exports, { roster: "roster.csv" }))).toEqual(findings(moodle));
    },
  );

  test("is joined across systems by a roster, which adds those who handed in nothing", async () => {
    const exports = download(course, "moodle", { "roster.csv": `${roster}Cactus Wren,cwren,1\n` });
    writeExport("lab3.zip", "github-classroom", course[2]!);
    await expect(screenHere(exports)).rejects.toThrow(/Hardly any name in lab3.zip.*--roster/s);
    const { result } = await screenJson(...exports, "--roster", "roster.csv");
    expect(findings(result)).toEqual({
      ...findings(moodle),
      "Cactus Wren": { verdict: "not-enough-evidence", log10Lr: 0 },
    });
  });

  test("has none with one student fewer, and is told what is needed", async () => {
    const { status, stdout } = await ductus(
      "screen",
      ...download(syntheticCourse(3, swapped, birds.slice(0, 14))),
    );
    expect(status).toBe(0);
    expect(stdout).toContain("Not enough evidence (14)");
    expect(stdout.replace(/\s+/g, " ")).toContain("14 students with work in python, and verdicts need 15");
  });
});

describe("a class with every kind of mishap", () => {
  const [avocet, bittern, curlew, dunlin, egret, fulmar, godwit, , ibis, jackdaw, lapwing, merlin] = birds;
  const java = `class Sums {\n${[..."abcdefghijklmnop"].map((name) => `  static int ${name}(int[] all) { int sum = 0; for (int one : all) sum += one; return sum; }\n`).join("")}}\n`;
  const damaged = { "work.zip": "PK\x03\x04 and no more" };
  const mishaps: Departure = (student, lab) => {
    if (student === curlew && lab < 3) return null;
    if (lab < 3) return undefined;
    return new Map([
      [avocet, { partners: [bittern!] }],
      [bittern, null],
      [dunlin, null],
      [egret, { files: damaged }],
      [fulmar, { files: { "Sums.java": java } }],
      [
        godwit,
        {
          files: {
            "sum.py":
              "total = 0\nfor n in range(1, 100):\n    if n % 3 == 0:\n        total += n * n\nprint(total, total // 2)\n",
          },
        },
      ],
      [ibis, { files: starterFiles(3) }],
      [jackdaw, { files: { ...labFiles(3, student), ...damaged } }],
      [lapwing, { files: labFiles(2, student) }],
      [merlin, { files: { ...under("old", labFiles(1, student)), ...labFiles(3, student, GHOST) } }],
    ]).get(student);
  };
  let result: ScreenResult;

  beforeAll(async () => {
    const more = ["Barn Owl", "Sand Martin", "House Sparrow", "Song Thrush"].map((name, id) => ({
      name,
      login: `bird${id}`,
      id: 900 + id,
    }));
    const exports = download(
      syntheticCourse(3, together(mishaps, swapped), [...birds, ...more]),
      "gradescope",
    );
    ({ result } = await screenJson(...exports));
  });

  test.each([
    ["a group's submitter", avocet, /a group handed it in/],
    ["a group's other member", bittern, /a group handed it in/],
    ["no history", curlew, /no earlier work/],
    ["no submission", dunlin, /no submission for lab3/],
    ["a broken file", egret, /nothing in it could be read.*work.zip/],
    ["a change of language", fulmar, /a change of language.*java.*python/],
    ["too little code", godwit, /too little code in lab3.*are needed/],
    ["only starter code", ibis, /nearly all starter code/],
    ["only earlier work", lapwing, /carried over/],
  ])("gives no verdict, and the reason, for %s", (_, student, reason) => {
    const found = about(result, student!.name);
    expect(found).toMatchObject({ verdict: "not-enough-evidence", log10Lr: 0 });
    expect(found.reason).toMatch(reason);
  });

  test("judges what lies beside a broken file, and says what was not read", () => {
    expect(about(result, jackdaw!.name).verdict).toBe("consistent");
    expect(noteKinds(about(result, jackdaw!.name))).toContain("unreadable");
  });

  test("does not let carried-over files vouch for new ones", () => {
    expect(about(result, merlin!.name).verdict).toBe("review");
    expect(noteKinds(about(result, merlin!.name))).toContain("carried-over");
  });

  test("marks no one for a mishap", () => {
    expect(marked(result)).toEqual([HERON, merlin!.name]);
  });
});

describe("starter code", () => {
  const tokens = (result: ScreenResult, name: string) => about(result, name).timeline.at(-1)!.tokens;
  const extra = ["east", "north", "south", "west"]
    .map(
      (side, at) =>
        `def walk_${side}(grid, row, column):\n    reached = grid[row + ${at}][column - ${at}]\n    return reached.visit("${side}", row, column)\n`,
    )
    .join("\n");
  const few = birds.slice(0, 14);

  test("that the class shares is found unasked, as if it had been given", async () => {
    const exports = download(syntheticCourse(3, undefined, few), "moodle", under("starter", starterFiles(3)));
    const [shared, given] = [await screenHere(exports), await screenHere(exports, { starter: ["starter"] })];
    expect(shared.assignments[2]!.starterShare).toBeGreaterThan(0.2);
    expect(shared.assignments[2]!.starterShare).toBeCloseTo(given.assignments[2]!.starterShare, 1);
  });

  test("that one student uses is subtracted only when it is given", async () => {
    const plain = await screenHere(download(syntheticCourse(3, undefined, few)));
    const borrows: Departure = (student, lab) =>
      student.name === HERON && lab === 3
        ? { files: { ...labFiles(3, student), "extra.py": extra } }
        : undefined;
    const exports = download(syntheticCourse(3, borrows, few), "moodle", { "given.py": extra });
    expect(tokens(await screenHere(exports), HERON)).toBeGreaterThan(tokens(plain, HERON) + 100);
    expect(tokens(await screenHere(exports, { starter: ["given.py"] }), HERON)).toBe(tokens(plain, HERON));
  });
});

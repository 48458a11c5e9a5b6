import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { beforeAll, describe, expect, test } from "vitest";
import type { ScreenResult } from "../src/index.ts";
import { enter } from "../src/platform/intake/files.fixture.ts";
import { browserTest, inBrowser } from "./browser.fixture.ts";
import { ductus, expectRefusal, type Outcome } from "./command.fixture.ts";
import { about, download, HERON, marked, noteKinds, screenHere, screenJson } from "./screen.fixture.ts";
import { birds, syntheticCourse } from "./synthetic/course.fixture.ts";

const example = (path: string) => fileURLToPath(new URL(`../examples/course/${path}`, import.meta.url));
const labs = ["lab1.zip", "lab2.zip", "lab3.zip"].map(example);
const starter = example("starter");
const samples = example("samples");

describe("the example course", () => {
  let printed: Outcome;
  let result: ScreenResult;

  beforeAll(async () => {
    enter({});
    const inputs = [...labs, "--starter", starter, "--machine", samples];
    const args = [...inputs, "--html", "report.html", "--csv", "marks.csv"];
    printed = await ductus("screen", ...args);
    // This run replaces the outputs of the first.
    ({ result } = await screenJson(...args, "--threads", "3"));
  });

  test("has the answer that examples/README.md gives", () => {
    expect(marked(result)).toEqual(["Golden Plover", HERON, "Prairie Merlin", "Western Jackdaw"]);
    const findings = (name: string) => about(result, name).findings;
    expect(findings(HERON)).toMatchObject([{ kind: "style", scope: "submission" }]);
    expect(findings("Prairie Merlin")).toMatchObject([{ kind: "machine", files: ["change.py"] }]);
    const copy = { kind: "copy", files: ["anagrams.py"] };
    expect(findings("Golden Plover")).toMatchObject([{ ...copy, with: ["Western Jackdaw"], role: "writer" }]);
    expect(findings("Western Jackdaw")).toMatchObject([
      { ...copy, with: ["Golden Plover"], role: "receiver", writer: "Golden Plover" },
    ]);
    expect(about(result, "Cactus Wren")).toMatchObject({ verdict: "consistent", findings: [] });
    expect(noteKinds(about(result, "Cactus Wren"))).toContain("formatter");
    expect(result.students.filter(({ verdict }) => verdict === "consistent")).toHaveLength(15);
    expect(about(result, HERON).log10Lr).toBeLessThan(0);
    expect(result.calibration).toMatchObject({ calibrated: true, falseAlarmRate: 0.02 });
    expect(
      result.assignments.map(({ name, layout, role, submissions }) => [name, layout, role, submissions]),
    ).toEqual([
      ["lab1", "Moodle", "history", 19],
      ["lab2", "Moodle", "history", 19],
      ["lab3", "Moodle", "screened", 20],
    ]);
  });

  test("prints the order, every student, the error rate, the caveats and what was skipped", () => {
    const { status, stdout, stderr } = printed;
    expect(status, stderr).toBe(0);
    expect(stdout).toMatch(/^1\. +lab1 +earlier work.*\n2\. +lab2 .*\n3\. +lab3 +screened/);
    expect(stdout).toMatch(/^Review \(4\)\n {2}Grey Heron\n {4}Style: .*\n {4}Score /m);
    expect(stdout).toMatch(/Pine Siskin\n +No earlier work/);
    for (const { name } of birds) expect(stdout).toContain(name);
    const prose = stdout.replace(/\s+/g, " ");
    for (const words of ["2% of honest students", "proof of nothing", "used from the start", "Thumbs.db"])
      expect(prose).toContain(words);
    expect(stdout).not.toMatch(/cheat/i);
    expect(stderr).toMatch(/Wrote report.html.\nWrote marks.csv./);
  });

  test("gives the same from the library, on one thread, as from the command on three", async () => {
    expect(
      JSON.parse(JSON.stringify(await screenHere(labs, { starter: [starter], machine: [samples] }))),
    ).toEqual(result);
  });

  test("has a row for each student in the gradebook", () => {
    const rows = parse(readFileSync("marks.csv"), { bom: true, columns: true });
    expect(rows).toMatchObject(result.students.map(({ student, verdict }) => ({ student, verdict })));
    expect(rows.at(-1)).toMatchObject({ student: "Pine Siskin", "log10 ratio": "" });
  });

  browserTest("has a report that leads to the marked student's page", () =>
    inBrowser(
      "report.html",
      async (page) => {
        await page.locator(".shortcuts a", { hasText: HERON }).click();
        const shown = page.locator(".student:visible");
        expect(await shown.innerText()).toMatch(
          /Grey Heron.*Review: lab3.*new to this student.*The code.*Their other work.*Layout/s,
        );
        expect(await shown.locator(".questions code").count()).toBeGreaterThan(0);
        expect(await shown.innerText()).not.toContain("Handed in");
      },
      { scripts: 1 },
    ),
  );
});

describe("the command refuses", () => {
  test.each(["--html", "--csv", "--key"])("to write %s over a user's file", async (option) => {
    enter({ "mine.csv": "student,mark\nwren,17\n" });
    expectRefusal(await ductus("screen", ...labs, option, "mine.csv"), /mine.csv exists and is not a ductus/);
    expect(readFileSync("mine.csv", "utf8")).toBe("student,mark\nwren,17\n");
  });

  test("to replace a gradebook to which the user has added a column", async () => {
    const exports = download(syntheticCourse(2, undefined, birds.slice(0, 2)));
    await screenHere(exports, { csv: "marks.csv" });
    const edited = readFileSync("marks.csv", "utf8").replace(/(\r?\n)/g, ',"seen"$1');
    writeFileSync("marks.csv", edited);
    await expect(screenHere(exports, { csv: "marks.csv" })).rejects.toThrow(/left alone/);
    expect(readFileSync("marks.csv", "utf8")).toBe(edited);
  });

  test("one file for two outputs", async () => {
    enter({});
    expectRefusal(await ductus("screen", ...labs, "--html", "out", "--csv", "./out"), /two outputs/);
  });

  test("exports whose dates run backwards, and gives the right order", async () => {
    const exports = download(syntheticCourse(3), "blackboard");
    expectRefusal(await ductus("screen", ...exports.toReversed()), /lab1.zip,? lab2.zip,? lab3.zip/);
  });
});

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { range } from "../src/core/lists.ts";
import { renderReport, type ScreenResult } from "../src/index.ts";
import { ductus, expectRefusal } from "./command.fixture.ts";
import { about, download, HERON, screenHere, screenJson } from "./screen.fixture.ts";
import {
  birds,
  type Departure,
  labFiles,
  starterFiles,
  syntheticCourse,
} from "./synthetic/course.fixture.ts";
import { modelAnswer } from "./synthetic/machines.fixture.ts";

/** A lab as a synthetic chat model completes it in its `chat`th conversation. */
function modelLab(lab: number, chat: number): Record<string, string> {
  return Object.fromEntries(
    Object.entries(starterFiles(lab)).map(([name, starter]) => [
      name,
      `${starter}\n${modelAnswer(name.replace(".py", ""), chat)}`,
    ]),
  );
}

function samplesOf(lab: number, count = 8): Record<string, string> {
  return Object.fromEntries(
    range(count).flatMap((chat) =>
      Object.entries(modelLab(lab, chat)).map(([name, source]) => [`samples/chat${chat}/${name}`, source]),
    ),
  );
}

/** These students hand in the model's answer to the first `count` exercises of the lab. */
function pasting(names: readonly string[], pasted: number, count = 4): Departure {
  return (student, lab) => {
    if (lab !== pasted || !names.includes(student.name)) return undefined;
    const files = Object.entries(modelLab(lab, 100 + names.indexOf(student.name))).slice(0, count);
    return { files: { ...labFiles(lab, student), ...Object.fromEntries(files) } };
  };
}

function machineFindings({ students }: ScreenResult): Record<string, string[]> {
  return Object.fromEntries(
    students.flatMap(({ student, findings }) =>
      findings.filter(({ kind }) => kind === "machine").map(({ files }) => [student, files.toSorted()]),
    ),
  );
}

const exercisesOf = (lab: number) => Object.keys(starterFiles(lab));

describe("screen --machine", () => {
  test("finds one exercise of four on a first assignment", async () => {
    const exports = download(syntheticCourse(1, pasting([HERON], 1, 1)), "moodle", samplesOf(1));
    const { result } = await screenJson(...exports, "--machine", "samples");
    expect(machineFindings(result)).toEqual({ [HERON]: exercisesOf(1).slice(0, 1) });
    expect(result.checks.machine).toEqual({ checked: true });
    const { verdict, machine, findings } = about(result, HERON);
    expect([verdict, machine?.rank]).toEqual(["review", 1]);
    expect(findings.find(({ kind }) => kind === "machine")?.sample).toMatch(/^chat\d$/);
    const above = result.students.filter(({ machine }) => machine!.score > machine!.threshold!);
    expect(above.map(({ student }) => student)).toEqual([HERON]);
  });

  test("finds a third of the class, who would hide one another", async () => {
    const names = birds.slice(0, 7).map(({ name }) => name);
    const exports = download(syntheticCourse(2, pasting(names, 2)), "moodle", samplesOf(2));
    const result = await screenHere(exports, { machine: ["samples"] });
    expect(Object.keys(machineFindings(result)).sort()).toEqual(names.toSorted());
  });

  test("reads replies that were pasted whole into a zip, and accounts for every file", async () => {
    const exports = download(syntheticCourse(1, pasting([HERON], 1)));
    const replies = range(8).map((chat) => {
      const blocks = Object.values(modelLab(1, chat)).map(
        (source) => `Next:\n\n\`\`\`python\n${source}\`\`\`\n`,
      );
      const reply = `${blocks.join("\n")}\nRun it:\n\n\`\`\`bash\npython lab.py\n\`\`\`\n`;
      return [`answers/reply${chat}.${chat % 2 ? "md" : "txt"}`, strToU8(reply)];
    });
    const refusal = strToU8("I am sorry, but I cannot do your homework.\n");
    writeFileSync("a=b.zip", zipSync({ ...Object.fromEntries(replies), "answers/no.txt": refusal }));
    const result = await screenHere(exports, { machine: ["lab1=a=b.zip"] });
    expect(machineFindings(result)).toEqual({ [HERON]: exercisesOf(1).toSorted() });
    const listed = result.ledger.filter(({ path }) => path.startsWith("a=b.zip"));
    expect(listed).toHaveLength(9);
    expect(listed.filter(({ status }) => status === "skipped")).toMatchObject([
      { path: "a=b.zip/answers/no.txt" },
    ]);
    expect(await renderReport(result)).toContain(
      createHash("sha256").update(readFileSync("a=b.zip")).digest("hex"),
    );
  });

  test("takes records, and says which exercises have no samples", async () => {
    const exports = download(syntheticCourse(1, pasting([HERON], 1)));
    const [first, ...others] = exercisesOf(1);
    const task = first!.replace(".py", "");
    const machine = range(8).map((chat) => ({ task, language: "python", source: modelAnswer(task, chat) }));
    const result = await screenHere(exports, { machine });
    expect(machineFindings(result)).toEqual({ [HERON]: [first] });
    expect(result.checks.machine.checked).toBe(true);
    for (const name of others) expect(result.checks.machine.reason).toContain(name);
  });

  test.each([
    ["samples", 3, birds, /3 distinct sample answers, and a finding needs 5/],
    ["students", 8, birds.slice(0, 9), /9 students answered, and a finding needs 12/],
  ])("only ranks with too few %s", async (_, count, students, reason) => {
    const exports = download(
      syntheticCourse(1, pasting([HERON], 1), students),
      "moodle",
      samplesOf(1, count),
    );
    const result = await screenHere(exports, { machine: ["samples"] });
    expect(machineFindings(result)).toEqual({});
    expect(about(result, HERON).machine).toEqual({ score: expect.any(Number), rank: 1 });
    expect(result.checks.machine).toEqual({ checked: false, reason: expect.stringMatching(reason) });
  });

  test("makes no finding about an earlier assignment, and says that the screened one has no samples", async () => {
    const exports = download(syntheticCourse(2, pasting([HERON], 1)), "moodle", samplesOf(1));
    const last = await screenHere(exports, { machine: ["lab1=samples"] });
    expect(machineFindings(last)).toEqual({});
    expect(last.checks.machine).toEqual({
      checked: false,
      reason: expect.stringContaining("--machine lab2="),
    });
    const all = await screenHere(exports, { machine: ["lab1=samples"], all: true });
    expect(Object.keys(machineFindings(all))).toEqual([HERON]);
  });

  test("marks nobody more for an archive of another task", async () => {
    const [lab1, lab2] = download(syntheticCourse(2, pasting([HERON], 2)), "moodle", samplesOf(2));
    const result = await screenHere([lab2!], { machine: ["samples"], archive: [lab1!] });
    expect(Object.keys(machineFindings(result))).toEqual([HERON]);
  });

  test("says how to get samples, and refuses those that it cannot place or read", async () => {
    const exports = download(syntheticCourse(1), "moodle", { "empty/notes.md": "Nothing here yet.\n" });
    expect((await screenHere(exports)).checks.machine.reason).toMatch(/ask a chat model.*--machine/);
    expectRefusal(
      await ductus("screen", ...exports, "--machine", "lab9=empty"),
      /no assignment "lab9".*lab1/s,
    );
    expectRefusal(await ductus("screen", ...exports, "--machine", "empty"), /holds no code/);
  });
});

import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { jsonLines } from "../src/platform/intake/files.fixture.ts";
import { ductus, expectRefusal, train } from "./command.fixture.ts";
import { about, download, HERON, screenHere, screenJson } from "./screen.fixture.ts";
import { syntheticCourse } from "./synthetic/course.fixture.ts";
import { machineWork, peopleWork } from "./synthetic/machines.fixture.ts";

const generated = Object.fromEntries(machineWork("asked", 4).map(({ id, source }) => [`${id}.py`, source]));
const course = syntheticCourse(2, ({ name }, lab) =>
  name === HERON && lab === 2 ? { files: generated } : undefined,
);

test("a detector has a column of its own, with no score where it has no verdict", async () => {
  const exports = download(course, "moodle", {
    "taught.jsonl": jsonLines([...peopleWork("taught", 60), ...machineWork("made", 60)]),
    "human.jsonl": jsonLines(peopleWork("earlier", 120)),
  });
  await train("taught.jsonl", "-o", "d.ductus");
  const outputs = ["--csv", "grades.csv", "--html", "report.html"];
  const { result } = await screenJson(
    ...exports,
    "--detector",
    "d.ductus",
    "--human",
    "human.jsonl",
    ...outputs,
  );
  expect(
    result.students.filter(({ detection }) => detection.verdict === "machine").map(({ student }) => student),
  ).toEqual([HERON]);
  expect(
    parse(readFileSync("grades.csv"), { bom: true, columns: true }).find(({ student }) => student === HERON)
      .detector,
  ).toBe("machine");
  expect(readFileSync("report.html", "utf8")).toContain("Resembles machine output");

  const unanchored = await screenHere(exports, { detector: "d.ductus", csv: "grades.csv" });
  expect(about(unanchored, HERON).detection).toEqual({
    verdict: "not-enough-evidence",
    reason: expect.stringContaining("--human"),
  });
  const styles = ({ students }) =>
    students.map(({ student, verdict, log10Lr }) => [student, verdict, log10Lr]);
  expect(styles(await screenHere(exports, { csv: "grades.csv" }))).toEqual(styles(result));
  expectRefusal(await ductus("screen", ...exports, "--human", "human.jsonl"), /Add --detector/);
});

import { expect, test } from "vitest";
import { exportFiles, writeExport } from "../../../test/exports.fixture.ts";
import { InputError } from "../../core/errors.ts";
import { enter, under, zip } from "../../platform/intake/files.fixture.ts";
import { lab } from "./class.fixture.ts";
import { readCourse } from "./read-course.ts";

const moodle = (number) => zip(exportFiles("moodle", lab(number)));
const code = { "a.py": "x = 1\n", "b.py": "y = 2\n" };
const nested = (depth) => zip(depth === 1 ? code : { "in.zip": nested(depth - 1) });

/** With a byte changed in the last entry of its directory. */
function patched(archive, offset, ...bytes) {
  archive.set(bytes, archive.lastIndexOf("PK\x01\x02") + offset);
  return archive;
}

test.each([
  ["damaged after its first file", patched(zip(code), 16, 1, 2), /damaged/],
  ["encrypted", patched(zip(code), 8, 1), /encrypted/],
  ["a bomb", patched(zip(code), 24, 0, 0, 0, 0x40), /expands more/],
  ["nested too deep", nested(3), /nested more than 3 deep/],
  ["leading outside", zip({ ...code, "../c.py": "" }), /leads outside/],
])("a student's archive that is %s costs only its own files", async (_, archive, message) => {
  enter({ "lab.zip": zip({ "ana/w.zip": archive, "bo/a.py": "" }) });
  const { assignments, ledger } = await readCourse(["lab.zip"]);
  expect(assignments[0].submissions[0]).toEqual({
    student: "ana",
    files: [],
    problems: [expect.stringMatching(message)],
  });
  expect(ledger.map(({ status }) => status)).toEqual(["skipped", "used"]);
});

test.each([
  ["cut.zip", { "cut.zip": moodle(1).subarray(0, 200) }, /cut.zip is truncated/],
  ["locked.zip", { "locked.zip": patched(moodle(1), 8, 1) }, /locked.zip is encrypted/],
  [
    "bad.zip",
    { "bad.zip": patched(zip({ "a/a.py": "", "b/w.zip": zip(code) }), 16, 1, 2) },
    /^bad.zip is truncated/,
  ],
  ["out.zip", { "out.zip": zip({ "../a/a.py": "" }) }, /leads outside/],
  ["deep.zip", { "deep.zip": nested(4) }, /nested more than 3 deep/],
  ["a.zip ./a.zip", { "a.zip": moodle(1) }, /given twice/],
  ["a.zip b.zip", { "a.zip": moodle(1), "b.zip": moodle(1) }, /the same export/],
  ["c c/a.zip", { "c/a.zip": moodle(1) }, /lies inside c/],
  [
    "c",
    { "c/loops.zip": moodle(1), "c/trees.zip": moodle(2) },
    /several assignments \(loops.zip, trees.zip\)/,
  ],
  ["c", { "c/lab1/ana/a.py": "", "c/lab2/ana/a.py": "" }, /several assignments/],
  ["c", { "c/lab-1/ana/a.py": "", "c/lab-2/ana/a.py": "" }, /several assignments/],
  ["a.py", code, /single file, not an export/],
  ["c", { "c/main.py": "", "c/src/b.py": "" }, /not an export/],
  ["c", { "c/ana/essay.pdf": "", "c/bo/essay.pdf": "" }, /No usable files.*\n.*a damaged PDF/],
  ["c", { "c/submission_123456/a.py": "" }, /lacks the submission_metadata.yml/],
  ["c", { "c/s/a.py": "", "c/submission_metadata.yml": "s:\n  :submitters: [\n" }, /is damaged/],
])("%s is refused (%#)", async (paths, files, message) => {
  enter(files);
  const reading = readCourse(paths.split(" "));
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(message);
});

test("recorded dates can put exports out of order", async () => {
  enter({ "m.zip": moodle(1) });
  writeExport("b.zip", "blackboard", lab(9));
  writeExport("g.zip", "gradescope", lab(3));
  const paths = ["b.zip", "m.zip", "g.zip"];
  await expect(readCourse(paths)).rejects.toThrow(
    /b.zip: 2026-03-09.*\n.*g.zip: 2026-03-03.*\n.*--keep-order.*\n.*: g.zip m.zip b.zip$/,
  );
  const { assignments } = await readCourse(paths, { unordered: ["./g.zip"] });
  expect(assignments.map(({ medianTime }) => medianTime?.slice(0, 16))).toEqual([
    "2026-03-09T14:05",
    undefined,
    "2026-03-03T14:05",
  ]);
});

test("exports of one name are told apart by their folders", async () => {
  enter({
    "w1/submissions.zip": moodle(1),
    "w2/submissions.zip": moodle(2),
    ...under("x", exportFiles("moodle", lab(3))),
    "x.zip": moodle(4),
  });
  const { assignments } = await readCourse(["w1/submissions.zip", "w2/submissions.zip", "x/", "x.zip"]);
  expect(assignments.map(({ name }) => name)).toEqual(["w1/submissions", "w2/submissions", "x", "x.zip"]);
});

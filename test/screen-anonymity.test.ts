import { readFileSync, statSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, test } from "vitest";
import { under } from "../src/platform/intake/files.fixture.ts";
import { ductus } from "./command.fixture.ts";
import { exportFiles, writeExport } from "./exports.fixture.ts";
import { download, ghostWritten, HERON, marked, screenHere, screenJson, together } from "./screen.fixture.ts";
import { birds, type Departure, labFiles, syntheticCourse } from "./synthetic/course.fixture.ts";

const KEY = "ductus-key.csv";
const SOURCE = "Mountain Quail";
const IDENTIFYING = new RegExp(
  birds.flatMap(({ name, login, id }) => [`\\b${name.split(" ")[1]}\\b`, login, id]).join("|"),
  "gi",
);

/** Names in a file's name, in a comment on a classmate, and in a file that is skipped. */
const chatty: Departure = (student, lab) => ({
  files: {
    ...Object.fromEntries(
      Object.entries(labFiles(lab, student)).map(([file, text]) => [
        `${student.login}_${file}`,
        text.replace(/\n(?=\s+return )/g, "\n# with thanks to Cactus Wren, cwren@example.edu\n"),
      ]),
    ),
    [`${student.name}.pdf`]: "%PDF\0",
  },
});
const course = syntheticCourse(3, together(ghostWritten(HERON, [3], SOURCE), chatty));
const pseudonyms = (): Record<string, string> =>
  Object.fromEntries(
    parse(readFileSync(KEY), { bom: true, from: 2 }).map(([pseudonym, name]) => [name, pseudonym]),
  );

let args: string[];
let outputs: Record<string, string>;
let firstKey: Record<string, string>;

beforeAll(async () => {
  // The roster lacks a student, so that a warning names one.
  const rows = birds.slice(1).map(({ name, login, id }) => `${name},${login},${id}\n`);
  download(course.slice(0, 2), "blackboard", {
    ...under("lab3", exportFiles("moodle", course[2]!)),
    [`by ${SOURCE}.py`]: "def given(text):\n    return text.strip().title()\n",
    "roster.csv": `name,login,id\n${rows.join("")}`,
  });
  args = [
    "lab1.zip",
    "lab2.zip",
    "lab3",
    "--roster",
    "roster.csv",
    "--exclude",
    "Snowy Egret:lab1",
    "--exclude=gibis:lab2",
  ];
  args.push("--starter", `by ${SOURCE}.py`, "--name-matches", "--anonymise");
  const { status, stdout, stderr } = await ductus("screen", ...args, "--html", "r.html", "--csv", "r.csv");
  expect(status, stderr).toBe(0);
  outputs = { stdout, stderr, report: readFileSync("r.html", "utf8"), csv: readFileSync("r.csv", "utf8") };
  firstKey = pseudonyms();
});

test.each(["stdout", "stderr", "report", "csv"])(
  "%s has pseudonyms, and no name, login or number",
  (output) => {
    expect(outputs[output]).toMatch(/student-\d{3}/);
    expect(outputs[output]!.match(IDENTIFYING)).toBeNull();
  },
);

test("the report's command and hashed paths are there, under pseudonyms", () => {
  expect(outputs.report).toMatch(new RegExp(`--exclude .?${firstKey["Snowy Egret"]}`));
  expect(outputs.stderr).toMatch(new RegExp(`warning: .*${firstKey[birds[0]!.login]}`));
  expect(outputs.report).toMatch(/<td>by Word\d+ Word\d+.py<\/td><td><code>[0-9a-f]{64}/);
});

// The files are looked for under the ledger's paths, which by then hold pseudonyms.
test("the report has a hash for each file of an export that is a folder", () => {
  expect(outputs.report).toMatch(new RegExp(`lab3/${firstKey[HERON]}[^<]*</td><td[^>]*><code>[0-9a-f]{64}`));
});

test("the report says what the labels in its excerpts are", () => {
  expect(outputs.report).toContain("Labels such as word1");
});

test("the key has every student", () => {
  expect(Object.keys(firstKey).sort()).toEqual(
    [birds[0]!.login, ...birds.slice(1).map(({ name }) => name)].sort(),
  );
});

test.skipIf(process.platform === "win32")("only its owner can read the key", () => {
  expect(statSync(KEY).mode & 0o777).toBe(0o600);
});

test("a second run keeps the pseudonyms, and its JSON names no one", async () => {
  const { result, stdout } = await screenJson(...args);
  expect(pseudonyms()).toEqual(firstKey);
  // The classmate wrote the same code for both.
  expect(marked(result)).toEqual([firstKey[HERON], firstKey[SOURCE]].sort());
  expect(result.students[0]!.findings[0]).toMatchObject({
    with: [firstKey[SOURCE]],
    role: "receiver",
    writer: firstKey[SOURCE],
  });
  expect(result.students[0]!.match?.student).toBe(firstKey[SOURCE]);
  expect(stdout.match(IDENTIFYING)).toBeNull();
});

test("another class is added to the key", async () => {
  for (const lab of syntheticCourse(2, undefined, [{ name: "Barn Owl", login: "bowl", id: 1 }]))
    writeExport(`other/${lab.name}.zip`, "moodle", lab);
  await screenHere(["other/lab1.zip", "other/lab2.zip"], { anonymise: true });
  expect(pseudonyms()).toEqual({ ...firstKey, "Barn Owl": "student-021" });
});

test("a proven case can be given by its pseudonym", async () => {
  const { result } = await screenJson(...args, "--exclude", `${firstKey["Cactus Wren"]}:lab1`);
  const { timeline } = result.students.find(({ student }) => student === firstKey["Cactus Wren"])!;
  expect(timeline[0]!.status).toBe("excluded");
});

test.each(["canvas", "blackboard"] as const)(
  "in %s exports, adding and removing a roster or an export changes nobody's pseudonym",
  async (layout) => {
    const rows = birds.map(({ name, login, id }) => `${name},${login},${id}\n`);
    const exports = download(course, layout, { "roster.csv": `name,login,id\n${rows.join("")}` });
    const scores = async (paths: string[], roster?: string) =>
      (await screenHere(paths, { anonymise: true, roster })).students.map(({ student, score }) => [
        student,
        score,
      ]);
    const first = await scores(exports);
    expect(await scores(exports, "roster.csv")).toEqual(first);
    expect(pseudonyms()[HERON]).toBe(first[0]![0]);
    await scores(exports.slice(1));
    expect(await scores(exports)).toEqual(first);
    expect(Object.keys(pseudonyms())).toHaveLength(birds.length);
  },
);

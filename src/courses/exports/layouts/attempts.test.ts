import { expect, test } from "vitest";
import { zip } from "../../../platform/intake/files.fixture.ts";
import { read, touched } from "./layout.fixture.ts";

const program = (word) => `def ${word}():\n    first = "${word}"\n    return ${word}(first)\n`;
const sent = (minute, file) => `1-9 - Ana - Mar 2, 2026 2${minute} PM/${file}`;

test("Brightspace: a later attempt replaces only what it repeats", async () => {
  const { work, ledger } = await read({
    [sent("05", "kept.py")]: program("kept"),
    [sent("05", "renamed.py")]: program("renamed"),
    [sent("06", "same.py")]: program("draft"),
    [sent("07", "same.py")]: program("final"),
    [sent("08", "renamed (1).py")]: `${program("renamed")}print(1)\n`,
  });
  expect(work).toEqual({ Ana: "kept.py renamed (1).py same.py" });
  expect(ledger.filter(({ status }) => status === "skipped").map(({ path }) => path)).toEqual([
    `lab.zip/${sent("05", "renamed.py")}`,
    `lab.zip/${sent("06", "same.py")}`,
  ]);
});

test("Brightspace: starter code does not make one exercise a repeat of another", async () => {
  const exercise = (word) => `${program("given")}${program("also")}${word} = 1\n`;
  const { work } = await read({
    [sent("05", "a.py")]: exercise("a"),
    [sent("06", "b.py")]: exercise("b"),
    "2-9 - Bo - Mar 2, 2026 205 PM/a.py": exercise("c"),
  });
  expect(work).toEqual({ Ana: "a.py b.py", Bo: "a.py" });
});

test.each([
  ["51-9 - N0123 - Ana Wren- 2 March, 2026 205 PM - m.py"],
  ["51-9 - N0123_Ana_Wren_Mar 2, 2026 205 PM_m.py"],
  ["51-9 - N0123_Ana_Wren_Mar 2, 2026 1405_m.py"],
])("Brightspace: %s", async (path) => {
  const { work, students, submissions } = await read(touched(path));
  expect(work).toEqual({ "Ana Wren": "m.py" });
  expect(students[0].aliases).toContain("N0123");
  expect(submissions[0].time).toBe("2026-03-02T14:05:00");
});

test.each([
  "2 mrt 2026 1405",
  "2 mars 2026 14 h 05",
  "2. März 2026 1405",
  "2 de marzo de 2026 205 p. m.",
  "2 de março de 2026 1405",
  "2 Mart 2026 1405",
  "2 марта 2026 г. 1405",
  "2. maaliskuuta 2026 14.05",
  "2 Mawrth 2026 1405",
  "2026年3月2日 午後205",
  "2026년 3월 2일 오후 205",
  "2026-03-02 1405",
])("Brightspace: the date %s", async (date) => {
  const { submissions, warnings } = await read(touched(`1-9 - Ana - ${date} - m.py`));
  expect(submissions).toMatchObject([{ student: "Ana", time: "2026-03-02T14:05:00" }]);
  expect(warnings).toEqual([]);
});

test.each(["2 qqq 2026", "02-03-2026", "2 listopada 2026"])("Brightspace: %s gets a warning", async (day) => {
  const { work, warnings } = await read({
    [`1-9 - a - ${day} 1405/x.py`]: program("x"),
    [`1-9 - a - ${day} 1406/y.py`]: program("y"),
  });
  expect(work).toEqual({ a: "x.py y.py" });
  expect(warnings).toEqual([expect.stringContaining("set to English")]);
});

test.each([
  ["Autolab", "a@x.edu_9_m.py", "a@x.edu_10_m.py"],
  ["Autolab", "9_a@x.edu_m.py", "10_a@x.edu_m.py"],
  ["PrairieLearn", "HW1/a@x.edu_1_topic/q_1_1_1_999_m.py", "HW1/a@x.edu_1_topic/q_1_1_2_1000_m.py"],
  ["PrairieLearn", "HW1/a@x.edu_650001_q_999_m.py", "HW1/a@x.edu_650001_q_1000_m.py"],
  ["VPL", "Wren Ana 1 aw/2026-03-02-09-00-00/old.py", "Wren Ana 1 aw/2026-03-02-14-00-00/m.py"],
])("%s: %s is replaced by %s", async (system, earlier, later) => {
  const { layout, submissions } = await read(touched(earlier, later));
  expect(layout).toBe(system);
  expect(submissions).toMatchObject([{ files: [{ id: `lab.zip/${later}`, name: "m.py" }] }]);
});

test("PrairieLearn: each question keeps its own answer", async () => {
  const { work } = await read(touched("a@x.edu_1_loops_1_1_100_m.py", "a@x.edu_1_trees_1_1_101_m.py"));
  expect(work).toEqual({ "a@x.edu": "loops/m.py trees/m.py" });
});

test("A+: files are read by their real names, and a group's members are known", async () => {
  const rows = [
    ["1_file1_submission1", "old.py", "Ana"],
    ["1_file1_submission2", "work.zip", "Ana"],
    ["2+3_file1_submission1", "n.ipynb", "Cy;Bo"],
  ];
  const { work, submissions } = await read({
    "info.csv": `filename,original_name,submitter_name\n${rows.join("\n")}\n`,
    "1_file1_submission1": "x = 1\n",
    "1_file1_submission2": zip({ "m.py": "x = 2\n" }),
    "2+3_file1_submission1": JSON.stringify({ cells: [{ cell_type: "code", source: "x = 3" }] }),
  });
  expect(work).toEqual({ Ana: "m.py", 2: "n.ipynb", 3: "n.ipynb" });
  expect(submissions.find(({ student }) => student === "2")).toMatchObject({
    partners: ["3"],
    files: [{ source: "x = 3\n" }],
  });
});

test.each([
  ["W, A(aw)/Adjuntos de la entrega/m.py", "W, A(aw)/Adjuntos al comentario/t.py", "W, A(aw)/timestamp.txt"],
  ["W, A(aw)_Submission attachment(s)_m.py", "W, A(aw)_Feedback Attachment(s)t.py"],
])("Sakai: only %s counts", async (...paths) => {
  expect((await read(touched(...paths))).work).toEqual({ "A W": "m.py" });
});

test("Sakai: folders that cannot be told apart are refused", async () => {
  await expect(read(touched("W, A(aw)/X/m.py", "W, A(aw)/Y/t.py", "W, A(aw)/timestamp.txt"))).rejects.toThrow(
    /either "X" or "Y"/,
  );
});

test("A+: one attempt's files stay together where its rows spell the name differently", async () => {
  const { work } = await read({
    "info.csv":
      "filename,original_name,submitter_name\n1_file1_submission1,a.py,Ana W\n1_file2_submission1,b.py,Ana W.\n",
    "1_file1_submission1": "x = 1\n",
    "1_file2_submission1": "x = 2\n",
  });
  expect(work).toEqual({ "Ana W": "a.py b.py" });
});

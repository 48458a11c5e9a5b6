import { expect, test } from "vitest";
import { authorsOf, enter, skippedIn, under, utf16, zip } from "../files.fixture.ts";
import { readCorpus, readInputs } from "../read.ts";

const sources = { "f/a.py": "a", "f/é.py": "b" };
const enterWith = (table: string | Uint8Array) => enter(under("c", { ...sources, "t.csv": table }));

test.each([
  ["semicolons and a separator hint", "sep=;\r\nfile;author\r\nf/a.py;Ruiz, Ana\r\nf/é.py;Bo\r\n"],
  ["tabs in UTF-16", utf16("file\tauthor\rf/a.py\tRuiz, Ana\rf/é.py\tBo")],
  [
    "a title and empty rows",
    '\uFEFFLab "2", spring\n,\n Student Name , FILE_NAME\n\n"Ruiz, Ana", f/a.py\n,\nBo,f/é.py',
  ],
  ["other spellings of paths", 'path,user\n.\\F\\A.py,"Ruiz, Ana"\nf\\e\u0301.py,Bo'],
  ["names without their folder", 'file,label\na.py,"Ruiz, Ana"\né.py,Bo'],
])("a table with %s is read", async (_, table) => {
  enterWith(table);
  for (const path of ["c", "c/t.csv"]) {
    expect((await readCorpus([path])).documents).toStrictEqual([
      { id: "c/f/a.py", source: "a", language: "python", author: "Ruiz, Ana" },
      { id: "c/f/é.py", source: "b", language: "python", author: "Bo" },
    ]);
  }
});

test("AI-SOCO's table picks its own folder, and the files their language", async () => {
  enter({
    "train.csv": "uid,pid\n0,11\n1,12\n",
    "train/11": "#include <bits/stdc++.h>\n",
    "train/12": "#include <stdio.h>\n",
    "dev.csv": "uid,pid\n0,11\n",
    "dev/11": "",
  });
  expect((await readCorpus(["train.csv"])).documents).toMatchObject([
    { id: "train/11", author: "0", language: "cpp" },
    { id: "train/12", author: "1", language: "cpp" },
  ]);
  await expect(readCorpus(["."])).rejects.toThrow("both dev.csv and train.csv label its files");
});

test("Dolos's table gives author, task, time and attributes, and leaves out the template", async () => {
  const table =
    "filename,id,full_name,label,exercise_id,created_at,ignored\n" +
    "f/a.py,7,Ana Ruiz,group 1,42,2026-03-02 14:05:09 +0100,false\nf/é.py,,,,,,true\n";
  enter({ "c.zip": zip({ ...sources, "info.csv": table }) });
  const corpus = await readCorpus(["c.zip"]);
  expect(corpus.documents).toMatchObject([
    {
      author: "Ana Ruiz",
      task: "42",
      time: "2026-03-02T14:05:09+01:00",
      attributes: { id: "7", label: "group 1" },
    },
  ]);
  expect(skippedIn(corpus)["c.zip/f/é.py"]).toBe("line 3 of info.csv marks it as ignored");
});

test.each(["c", "c/t.csv"])("through %s, rows that label nothing go in the ledger", async (path) => {
  const table = "file,author\nf/a.py,ana\nf/a.py,ana\n../outside.py,bo\ngone.py,bo\nf/é.py,Li, Bo";
  enter({ ...under("c", { ...sources, "t.csv": table }), "outside.py": "" });
  expect(skippedIn(await readCorpus([path]))).toEqual({
    "c/t.csv": expect.stringContaining("the table"),
    "c/t.csv:3": "repeats line 2",
    "c/t.csv:4": expect.stringContaining("outside the table's folder"),
    "c/t.csv:5": expect.stringContaining("not among the files"),
    "c/f/é.py": expect.stringContaining("more cells than the header"),
  });
});

test("an unlisted file is an input, but not known work", async () => {
  enterWith("file,author\nf/a.py,ana");
  expect(authorsOf(await readInputs(["c"]))).toEqual(["ana", undefined]);
  expect(skippedIn(await readCorpus(["c"]))["c/f/é.py"]).toContain("add a row for it to t.csv");
});

test("a table about something else leaves authors to the folders", async () => {
  enter({ "c/grades.csv": "student,grade\nana,7", "c/ana/x.py": "", "c/bo/x.py": "" });
  expect(authorsOf(await readCorpus(["c"]))).toEqual(["ana", "bo"]);
  expect(authorsOf(await readCorpus(["c/ana", "c/bo", "c/grades.csv"]))).toEqual(["ana", "bo"]);
});

const latin1 = (text) => Buffer.from(text, "latin1");

test.each([
  ["t.csv", "file,author\na,René\nb,Renê", /t.csv:2: "Ren\uFFFD" has bytes .*\n.*"CSV UTF-8"/],
  [".", "file,author\na,Ana\nb,Renê", /t.csv:3: "Ren\uFFFD" has bytes/],
  ["t.csv", "file,author\na,Ana\nRenê/b,Renê", /t.csv:3: "Ren\uFFFD" has bytes/],
])("authors in a legacy encoding are refused, in %s %#", async (path, table, message) => {
  enter({ "t.csv": latin1(table), a: "", b: "", "Renê/b": "" });
  await expect(readCorpus([path])).rejects.toThrow(message);
});

test("so are those of JSON Lines, though a legacy encoding in the code does no harm", async () => {
  const record = (author) => latin1(`{"author":"${author}","source":"# é"}\n`);
  enter({ "bad.jsonl": record("René"), "good.jsonl": record("Ana") });
  await expect(readCorpus(["bad.jsonl"])).rejects.toThrow(
    /bad.jsonl:1: "Ren\uFFFD" .*\nSave the file as UTF-8/,
  );
  expect(authorsOf(await readCorpus(["good.jsonl"]))).toEqual(["Ana"]);
});

test.each([
  ["25/03/2026", undefined, ["2026-02-01", "2026-03-25"]],
  ["3/25/26", undefined, ["2026-01-02", "2026-03-25"]],
  ["03/04/2026", "month-first", ["2026-01-02", "2026-03-04"]],
  ["soon", "day-first", ["2026-02-01", undefined]],
] as const)("01/02/2026 beside %s, with the order %s", async (other, dateOrder, times) => {
  enterWith(`file,author,date\nf/a.py,ana,01/02/2026\nf/é.py,bo,${other}`);
  expect((await readCorpus(["c"], { dateOrder })).documents.map(({ time }) => time)).toEqual(times);
});

test.each([
  ["file,author,date\nf/a.py,ana,01/02/2026", /t.csv:2: the date "01\/02\/2026".*\n.*--date-order/],
  ["file,user,login\nf/a.py,ana,bo", /both "user" and "login"/],
  ["file,author\nf/a.py,ana\nf/a.py,bo", /lines 2 and 3/],
  ['file,author\nf/a.py,"ana\nf/é.py,bo', /quotation marks/],
  ["f/a.py,ana", /no header with a file column and an author column/],
])("%j is refused", async (table, message) => {
  enterWith(table);
  await expect(readCorpus(["c/t.csv"])).rejects.toThrow(message);
});

test("files that two folders could supply are refused", async () => {
  enter({ "t.csv": "file,author\nx.py,ana", "a/x.py": "", "b/x.py": "" });
  await expect(readCorpus(["t.csv"])).rejects.toThrow('in both "a/" and "b/"');
});

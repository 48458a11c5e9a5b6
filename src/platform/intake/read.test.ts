import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { InputError } from "../../core/errors.ts";
import { authorsOf, enter, jsonLines, skippedIn, under, utf16, zip } from "./files.fixture.ts";
import { readCorpus, readInputs } from "./read.ts";

const touch = (paths: string) => enter(Object.fromEntries(paths.split(" ").map((path) => [path, "x = 1\n"])));

test.each([
  ["c/ana/x.py c/bo/x.py c/README.md c/setup.py", "c", "ana bo"],
  ["c/README.md c/class/ana/x.py c/class/bo/x.py", "c", "ana bo"],
  ["new/zoe/src/x.py new/zoe/tests/x.py", "new", "zoe zoe"],
  ["c/ana/lab1/x.py c/ana/lab2/x.py c/bo/lab1/x.py", "c/ana c/bo", "ana ana bo"],
  [
    "c/ana/x.py c/bo/x.py c/cy/chess/x.py c/README.md c/__MACOSX/x.py",
    "c/README.md c/__MACOSX c/ana c/bo c/cy",
    "ana bo cy",
  ],
  ["ana/chess/x.py bo/go/x.py cy/chess/x.py cy/go/x.py", "ana bo cy", "ana bo cy cy"],
  ["2025/ana/x.py 2025/bo/x.py 2026/ana/x.py 2026/cy/x.py", "2025 2026", "ana bo ana cy"],
  ["c/ana/x.py c/bo/x.py zoe/x.py", "c zoe", "ana bo zoe"],
  ["c/Jose\u0301/x.py c/Jos\u00e9_/x.py", "c", "Jos\u00e9 Jos\u00e9_"],
])("among %s, the paths %s have the authors %s", async (files, given, authors) => {
  touch(files);
  expect(authorsOf(await readCorpus(given.split(" ")))).toEqual(authors.split(" "));
});

test("inputs keep their order and take no author from folders", async () => {
  touch("z.py c/ana/x.py");
  expect((await readInputs(["z.py", "c/"])).documents).toStrictEqual([
    { id: "z.py", language: "python", source: "x = 1\n" },
    { id: "c/ana/x.py", language: "python", source: "x = 1\n" },
  ]);
});

test.each(["c", "c.zip"])("junk in %s is skipped with a reason, a junk folder once", async (root) => {
  const files = {
    "ana/x.py": "# only a comment",
    "ana/._x.py": "",
    "ana/node_modules/a/a.js": "",
    "ana/node_modules/b.js": "",
    "ana/report.PDF": "",
    "ana/lab.ipynb": "{}",
    "ana/a.c": Uint8Array.of(127, 69, 76, 70, 0),
    "__MACOSX/ana/._x.py": "",
    "loose.txt": "",
  };
  enter({ ...under("c", files), "c.zip": zip(files) });
  const corpus = await readCorpus([root]);
  expect(corpus.ledger).toHaveLength(8);
  expect(skippedIn(corpus)).toEqual({
    [`${root}/__MACOSX`]: "macOS metadata",
    [`${root}/ana/._x.py`]: "macOS metadata",
    [`${root}/ana/node_modules`]: "installed dependencies",
    [`${root}/ana/report.PDF`]: "a damaged PDF; save it again",
    [`${root}/ana/lab.ipynb`]: expect.stringContaining("notebook"),
    [`${root}/ana/a.c`]: expect.stringContaining("binary"),
    [`${root}/loose.txt`]: expect.stringContaining("folder named after its author"),
  });
});

test("links and pipes are not opened", { tags: ["unix-tools"] }, async () => {
  touch("c/ana/x.py outside.py");
  symlinkSync("../../outside.py", "c/ana/link.py");
  symlinkSync("..", "c/ana/loop");
  execFileSync("mkfifo", ["c/ana/pipe.py"]);
  expect(Object.keys(skippedIn(await readCorpus(["c"])))).toEqual([
    "c/ana/link.py",
    "c/ana/loop",
    "c/ana/pipe.py",
  ]);
  await expect(readInputs(["c/ana/pipe.py"])).rejects.toThrow("not a regular file");
  expect((await readInputs(["c/ana/link.py"])).documents).toHaveLength(1);
});

test.each([
  ["UTF-16LE", utf16("# é\r\n"), "# é\n"],
  ["UTF-16BE", utf16("# é\r").swap16(), "# é\n"],
  ["Latin-1", Buffer.from("# é\n", "latin1"), "# \uFFFD\n"],
])("a source file in %s is kept", async (_, bytes, source) => {
  enter({ "x.py": bytes });
  expect((await readInputs(["x.py"])).documents[0]?.source).toBe(source);
});

test("progress counts files and records", async () => {
  enter({ "c/x.py": "", "c/r.jsonl": jsonLines([{ source: "" }, { source: "" }]) });
  const counts: number[] = [];
  await readInputs(["c"], { onProgress: (count) => counts.push(count) });
  expect(counts).toEqual([1, 2, 3]);
});

test.each([
  [["c", "absent"], {}, /absent: no such file or folder/],
  [["flat"], {}, /No usable files in flat.*\n {2}flat\/a.py and 1 more: has no author/],
  [["c", "c"], {}, /Duplicate id "c\/ana\/x.py"/],
  [["c"], { language: "pyhton" }, /"pyhton".*\n.*Did you mean python/],
  [["c"], { maxFileSize: Number.NaN }, /--max-file-size/],
])("%j with %j is refused", async (paths, options, message) => {
  touch("c/ana/x.py flat/a.py flat/b.py");
  const reading = readCorpus(paths, options);
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(message);
});

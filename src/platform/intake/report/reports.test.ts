import { expect, test } from "vitest";
import { readCourse } from "../../../courses/exports/read-course.ts";
import { hasProse } from "../../../syntax/portions.ts";
import { authorsOf, enter, jsonLines, skippedIn, under, zip } from "../files.fixture.ts";
import { readCorpus, readInputs } from "../read.ts";
import { extractText } from "./extraction.ts";
import { readsAsProse } from "./recognition.ts";
import { docx, essay, pdf } from "./reports.fixture.ts";

const CODE = "total = sum(numbers)\nprint(total)\n";
const text = essay("sort");
const shapes = ({ documents }) => documents.map(({ id, language, prose }) => [id, language, prose]);

test.each([
  ["report.docx", docx(text)],
  ["anything.pdf", pdf([[text.trim()]])],
  ["report.txt", text.replace("\n", "\r\n")],
  ["main.md", text],
])("%s is the prose of the only code beside it", async (name, content) => {
  enter({ "c/ana/lab/main.py": CODE, [`c/ana/lab/${name}`]: content, "c/bo/x.py": "" });
  const corpus = await readCorpus(["c"]);
  expect(corpus.documents).toHaveLength(2);
  expect(corpus.documents[0]).toMatchObject({ source: CODE, language: "python", prose: text });
  expect(corpus.ledger).toContainEqual({
    path: `c/ana/lab/${name}`,
    status: "used",
    reason: "the prose of c/ana/lab/main.py",
  });
});

test("among several files a stem decides, and otherwise the report stands alone without the code it quotes", async () => {
  const other = essay("tree");
  enter(
    under("c", {
      "ana/a.py": CODE,
      "ana/b.py": "",
      "ana/b.txt": other,
      "ana/report.txt": text + CODE,
      "bo/x.py": "",
    }),
  );
  const corpus = await readCorpus(["c"]);
  expect(shapes(corpus).slice(0, 3)).toEqual([
    ["c/ana/a.py", "python", undefined],
    ["c/ana/b.py", "python", other],
    ["c/ana/report.txt", "prose", undefined],
  ]);
  expect(corpus.documents[2].source).toBe(text);
});

test("a table's task joins files from different folders", async () => {
  const table = "file,author,task,language\nsrc/1.py,ana,t,python\ndoc/2.docx,ana,t,python\n";
  enter(under("c", { "t.csv": table, "src/1.py": CODE, "doc/2.docx": docx(text) }));
  expect(shapes(await readCorpus(["c"]))).toEqual([["c/src/1.py", "python", text]]);
});

test("inputs that may be two people's are not joined", async () => {
  enter({ "in/17.py": CODE, "in/18.txt": text, "a.py": CODE, "a.txt": text, "report.txt": text });
  expect((await readInputs(["in"])).documents).toHaveLength(2);
  expect(shapes(await readInputs(["a.py", "a.txt", "report.txt"]))).toEqual([
    ["a.py", "python", text],
    ["report.txt", "prose", undefined],
  ]);
});

test("READMEs, licences and data stay what they are", async () => {
  const beside = { "README.md": text, "LICENSE.txt": text, "input1.txt": text, "story.txt": text };
  enter(under("c", { "ana/m.py": 'open("story.txt")', ...under("ana", beside), "bo/x.py": "" }));
  const { documents } = await readCorpus(["c"]);
  expect(documents.map(({ language }) => language).join()).toBe("text,markdown,text,python,text,python");
  expect(documents.filter(hasProse)).toEqual([]);
});

test("a second form and a handout are skipped, and PDFs outside the corpus make no author", async () => {
  const sheet = pdf([[essay("sheet").trim()]]);
  const work = {
    "ana/m.py": CODE,
    "ana/r.docx": docx(text),
    "ana/final.pdf": pdf([[text.trim()]]),
    "ana/s.pdf": sheet,
  };
  enter({
    ...under("c/class", { ...work, "bo/m.py": "", "bo/s.pdf": sheet }),
    "c/slides/week1/a.pdf": pdf([["Hello"]]),
  });
  const corpus = await readCorpus(["c"]);
  expect(authorsOf(corpus)).toEqual(["ana", "bo"]);
  expect(corpus.documents[0].prose).toBe(text);
  expect(skippedIn(corpus)).toMatchObject({
    "c/class/ana/final.pdf": "repeats the .docx file beside it",
    "c/class/bo/s.pdf": expect.stringContaining("handout"),
  });
});

test("paragraphs come out as they were typed", async () => {
  const first = [
    "Lab 2",
    "The first paragraph runs over the end of a ty-",
    "peset line, and then over the end of its page,",
    "1",
  ];
  const second = ["Lab 2", "too.", "", "The second is short.", "It has a second line.", "2"];
  enter({ "a.pdf": pdf([first, second]), "b.docx": docx("One\ntwo &amp; three", "", "Four") });
  expect((await readInputs(["a.pdf", "b.docx"])).documents.map(({ source }) => source)).toEqual([
    "The first paragraph runs over the end of a typeset line, and then over the end of its page, too.\n\nThe second is short.\nIt has a second line.\n",
    "One\ntwo & three\n\nFour\n",
  ]);
});

const hex = "ab".repeat(32);
const bomb = docx("x");
// The expanded size that the zip's directory declares.
bomb.writeUInt32LE(500 << 20, bomb.indexOf("PK\x01\x02") + 24);

test.each([
  ["scan.pdf", pdf([[]]), "no readable text"],
  ["cut.pdf", pdf([["Hello"]]).slice(0, 90), "damaged PDF"],
  [
    "locked.pdf",
    pdf([["Hi"]], `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${hex}> /U <${hex}> >>`),
    "encrypted PDF",
  ],
  ["old.doc", "x", "save it as .docx"],
  ["locked.docx", Buffer.from("d0cf11e0a1b11ae1", "hex"), "encrypted or old"],
  ["cut.docx", docx(text).subarray(0, 50), "truncated or damaged"],
  ["other.docx", zip({ "a.xml": "<a/>" }), "damaged Word"],
  ["bomb.docx", bomb, "limit for an archive"],
])("%s is skipped, even as a path of its own", async (name, content, reason) => {
  enter({ [name]: content, "m.py": CODE });
  expect(skippedIn(await readInputs([name, "m.py"]))).toEqual({ [name]: expect.stringContaining(reason) });
});

test("a file that takes too long is given up, and the next is read", async () => {
  const long = Buffer.from(pdf(Array(2000).fill(["Hello"])));
  expect(await extractText({ format: "pdf", bytes: long }, 0)).toEqual({
    reason: expect.stringContaining("seconds"),
  });
  expect(await extractText({ format: "docx", bytes: docx("Hello") })).toEqual({ text: "Hello\n\n" });
});

test.each([
  [true, text],
  [true, "我先读了两遍题目，然后才开始写程序。第一个版本太慢了，所以我换了一种排序的方法。"],
  [false, "wren\nlark\nrook\n".repeat(30)],
  [false, "2026-03-02 14:05:09 Started the worker number 12.\n".repeat(30)],
  [
    false,
    "// Adds the next number. It is never negative.\nint total = total + next_number_in_the_list;\n".repeat(
      9,
    ),
  ],
  [false, `"""${text}"""\nprint(1)`],
  [false, `Permission is hereby granted to anyone. ${text}`],
  [false, `Name: Wren (wren)\nDate Submitted: Monday\n${text}`],
])("running prose is told from other text: %#", (expected, sample) => {
  expect(readsAsProse(sample)).toBe(expected);
});

test("records carry prose, with or without code", async () => {
  enter({
    "r.jsonl": jsonLines([
      { id: "a.py", source: CODE, prose: "A\r\n" },
      { id: "b", prose: "B" },
      { source: "", prose: 1 },
    ]),
  });
  const corpus = await readInputs(["r.jsonl"]);
  expect(corpus.documents).toEqual([
    { id: "a.py", source: CODE, language: "python", prose: "A\n" },
    { id: "b", source: "B", language: "prose" },
  ]);
  expect(skippedIn(corpus)).toEqual({ "r.jsonl:3": 'its "prose" is not a string' });
});

test("a course keeps reports apart from code", async () => {
  const cells = [
    { cell_type: "markdown", source: "Why" },
    { cell_type: "code", source: "x" },
  ];
  const common = { "sheet.md": essay("sheet"), "README.md": essay("readme") };
  const flat = (id, files) =>
    Object.entries({ ...files, ...common }).map(([name, content]) => [`bird${id}_${id}_7_${name}`, content]);
  const files = [
    ...flat(1, { "m.py": CODE, "r.docx": docx(text), "more.md": essay("more") }),
    ...flat(2, { "m.ipynb": JSON.stringify({ cells }) }),
    ...flat(3, { "why.txt": essay("why") }),
  ];
  enter({ "lab.zip": zip(Object.fromEntries(files)) });
  const { assignments, ledger } = await readCourse(["lab.zip"], { language: "python" });
  expect(assignments[0].submissions).toMatchObject([
    {
      files: [{ name: "m.py" }],
      reports: [
        { name: "more.md", language: "markdown" },
        { name: "r.docx", language: "prose", source: text },
      ],
    },
    { files: [{ source: "x\n", prose: "Why\n" }] },
    { files: [], reports: [{ name: "why.txt", language: "prose" }] },
  ]);
  expect(ledger).toHaveLength(files.length);
  expect(ledger.filter(({ status }) => status === "used")).toHaveLength(5);
});

import { expect, test } from "vitest";
import { enter, skippedIn } from "../files.fixture.ts";
import { readCorpus } from "../read.ts";
import { withoutMagics } from "./magics.ts";

const notebook = (language, ...cells) => JSON.stringify({ metadata: { kernelspec: { language } }, cells });
const code = (source) => ({ cell_type: "code", source, outputs: [{ text: "x".repeat(2000) }] });

test("code cells are the source, in the notebook's language", async () => {
  enter({
    "c/ana/a.ipynb": notebook(
      "python",
      code(["a = 1\r\n", "b = 2"]),
      { cell_type: "markdown", source: "Prose" },
      code(""),
      code("c"),
    ),
    "c/bo/b.IPYNB": notebook("C++17", code("%timeit f()\nint x;")),
    "c/bo/old.ipynb": JSON.stringify({ worksheets: [{ cells: [{ cell_type: "code", input: ["d"] }] }] }),
    "c/bo/cut.ipynb": notebook("python", code("x")).slice(0, 70),
  });
  const corpus = await readCorpus(["c"], { maxFileSize: 1000 });
  expect(corpus.documents.map(({ language, source }) => [language, source])).toEqual([
    ["python", "a = 1\nb = 2\n\nc\n"],
    ["cpp", "int x;\n"],
    ["python", "d\n"],
  ]);
  expect(skippedIn(corpus)).toEqual({ "c/bo/cut.ipynb": expect.stringContaining("damaged notebook") });
});

test.each([
  ["%matplotlib inline\n!pip install \\\n  x\nfiles = !ls\nlen?\npip install y\nx = 1", "x = 1"],
  ["if x:\n    !ls\ny", "if x:\n    pass\ny"],
  ["%%time\nx = 1", "x = 1"],
  ["%%bash\nls -l", ""],
])("magics leave %j", (cell, expected) => {
  expect(withoutMagics(cell, "python")).toBe(expected);
});

test.each([
  "x = (a\n  % b\n  != c)",
  'x = """\n%d\n!"""',
  "x = a \\\n  % b",
  "x %= 2  # why?",
  "x = '(' # [",
])("%j is Python, and stays", (cell) => {
  expect(withoutMagics(`${cell}\n!ls`, "python")).toBe(cell);
});

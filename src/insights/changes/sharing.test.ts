import { expect, test } from "vitest";
import { Sharing } from "./sharing.ts";

const PROGRAM =
  "int count;\nint twice(int x) { int local = x; return 2 * local; }\nint main() { return 0; }\n";
const SCRIPT = "def twice(x):\n    return 2 * x\n\nprint(1)\n";
const JAVA = "class A { public static void main(String[] args) {} }";
const LANGUAGES: Record<string, string> = { c: "c", h: "c", py: "python", java: "java" };

/** For the first file. */
function reason(files: Record<string, string>) {
  const placed = Object.entries(files).map(([path, source]) => ({ path, source }));
  return new Sharing(placed).reasonFor(placed[0]!, LANGUAGES[placed[0]!.path.split(".")[1]!]!);
}

test.each<Record<string, string>>([
  { "x/a.c": PROGRAM, "x/b.c": `${PROGRAM}// Another solution from the same template.\n` },
  {
    "x/a.c": PROGRAM,
    "x/b.c": "int twice(int);\nint main() { return twice(0); }\nint twice(int x) { return x; }",
  },
  { "x/a.c": PROGRAM, "x/lib.c": 'int other() { int local; puts("twice"); } // count' },
  { "x/a.py": SCRIPT, "y/b.py": "import_module(name)" },
  { "x/a.py": SCRIPT, "x/b.py": "import sys\na = 1\nprint(a)\n" },
  { "x/a.c": PROGRAM, "x/unfinished.c": "int twice(int n) { int count = n; return twice(count); }" },
  { "x/a.py": `import a\n${SCRIPT}` },
  { "x/a.py": SCRIPT, "x/b.qmd": "This is a report.\n\n```{python}\nimport sys\n```\n" },
  { "x/A.java": JAVA, "x/B.java": JAVA.replace("A", "B") },
])("a program stands alone in %j", (files) => {
  expect(reason(files)).toBeUndefined();
});

test.each<[Record<string, string>, string]>([
  [{ "x/a.h": PROGRAM }, "header"],
  [{ "x/a.c": PROGRAM, "y/lib.c": "int other() { return twice(1); }" }, "lib.c mentions twice"],
  [{ "x/a.c": PROGRAM, "y/start.S": "  call _twice\n" }, "start.S mentions twice"],
  [{ "x/themes/a.py": SCRIPT, "x/b.py": 'import_module("themes." + name)' }, "b.py may import"],
  [{ "x/src/a.py": SCRIPT, "x/tests/b.py": "spec_from_file_location(name, path)" }, "b.py may import"],
  [
    { "x/a.c": PROGRAM, "x/lib.c": '#include "../all.h"\nint other() { return count; }' },
    "lib.c mentions count",
  ],
  [{ "x/a.c": "int twice(int x) { return 2 * x; } // main() is elsewhere" }, "no main"],
  [{ "x/a.c": PROGRAM, "x/lib.c": "int other() { return twice(1); }" }, "lib.c mentions twice"],
  [{ "x/a.c": PROGRAM, "x/a.h": "extern int count;" }, "a.h mentions count"],
  [
    { "x/a.c": PROGRAM, "x/test.c": "int twice(int);\nint main() { return twice(0); }" },
    "test.c mentions twice",
  ],
  [{ "x/a.c": PROGRAM, "tests/t.c": '# include "../x/a.c"\nint main() {}' }, "t.c includes it"],
  [{ "x/a.py": SCRIPT, "x/__init__.py": "" }, "package"],
  [{ "x/test_a.py": SCRIPT }, "test runner"],
  [{ "x/a.py": "import sys\nLIMIT = int(3)\ndef twice(x):\n    return 2 * x\n" }, "library"],
  [{ "x/A.java": JAVA, "x/B.java": "class B extends A {}" }, "B.java mentions"],
  ...[
    "import os, a as b",
    "from a import twice",
    "from x.a import *",
    "from x import (\n  b,\n  a,\n)",
    "import os, \\\n  a",
    "m = importlib.import_module('a')",
    'exec(open("a.py").read())',
  ].map((line): [Record<string, string>, string] => [
    { "x/a.py": SCRIPT, "y/b.py": line },
    "b.py may import",
  ]),
  ...[
    ["b.qmd", "```{python}\nfrom a import twice\n```"],
    ["b.qmd", "```{python}\n#| file: a.py\n```"],
    ["b.Rmd", "```{python}\nimport a\n```"],
    ["b.Rmd", '```{r}\nreticulate::source_python("a.py")\n```'],
    ["b.rmarkdown", '```{r}\nm <- import_from_path("a")\n```'],
    ["b.Rnw", "<<>>=\npy_run_file(script)\n@"],
    ["b.ipynb", JSON.stringify({ cells: [{ source: "x = 1\nimport a\n" }] })],
    ["b.ipynb", JSON.stringify({ cells: [{ source: ["%run a.py\n", "twice(1)"] }] })],
  ].map(([name, text]): [Record<string, string>, string] => [
    { "x/a.py": SCRIPT, [`x/${name}`]: text! },
    `${name} may import`,
  ]),
])("names may be used in %j", (files, why) => {
  expect(reason(files)).toContain(why);
});

import { expect, test } from "vitest";
import { enter } from "../files.fixture.ts";
import { readInputs } from "../read.ts";

/** Three apostrophes stand for a fence. */
async function read(name, text, language?) {
  enter({ [name]: text.replaceAll("'''", "```") });
  return (await readInputs([name], { language })).documents[0];
}

test("R Markdown is its chunks and its prose, without the front matter", async () => {
  const text =
    "---\nauthor: Ana\n---\n\nFirst.\n'''{r setup, echo=FALSE}\nx <- 1\n!y\n'''\nThen.\n\n- Item\n  '''{R}\n  if (x)\n    z\n  '''\n";
  expect(await read("a.Rmd", text)).toMatchObject({
    language: "r",
    source: "x <- 1\n!y\n\nif (x)\n  z\n",
    prose: "First.\n\nThen.\n\n- Item\n",
  });
});

const mixed =
  "'''{python}\nprint(1, 2, 3)\n'''\n'''{r}\nx\n'''\n'''{mermaid}\nflowchart LR; one --> two\n'''\n";

test.each([
  ["a.qmd", mixed, undefined, "python", "print(1, 2, 3)\n"],
  ["a.qmd", mixed, "r", "r", "x\n"],
  ["a.rmd", "'''r\nquoted\n'''\n'''{r}\nx\n'''\n'''\noutput\n'''", undefined, "r", "x\n"],
  ["a.rmd", "'''r\nx\n'''\n", undefined, "r", "x\n"],
  ["a.rmd", "`'''\n'''{r}\nquoted\n'''\n`'''\n'''{r}\nx\n'''", undefined, "r", "x\n"],
  ["a.rmd", "'''{r}\r\nx\r\n'''{r}\r\ny", undefined, "r", "x\n\ny\n"],
  ["a.Rnw", "Text.\n<<fit, echo=TRUE>>=\nx\n@\nMore.", undefined, "r", "x\n"],
])("the code of %s %#", async (name, text, asked, language, source) => {
  expect(await read(name, text, asked)).toMatchObject({ language, source });
});

import { expect, test } from "vitest";
import { range } from "../src/core/lists.ts";
import { download, ghostWritten, HERON, marked, screenHere } from "./screen.fixture.ts";
import { syntheticCourse } from "./synthetic/course.fixture.ts";

/** The class in which Grey Heron's last lab is another's, with each submission's files changed. */
function repacked(change) {
  return syntheticCourse(3, ghostWritten(HERON, [3])).map((lab, index) => ({
    ...lab,
    submissions: lab.submissions.map((each) => ({
      ...each,
      files: change(each.files, each.student, index + 1),
    })),
  }));
}

test("a large library in another language does not hide a review", async () => {
  const library = range(400)
    .map((n) => `function f${n}(a) {\n  return a + ${n};\n}\n`)
    .join("");
  const course = repacked((files, { name }, lab) =>
    name === HERON && lab === 3 ? { ...files, "static/plot.js": library } : files,
  );
  const result = await screenHere(download(course));
  expect(marked(result)).toEqual([HERON]);
  expect(result.ledger.find(({ path }) => path.endsWith("plot.js"))).toMatchObject({
    status: "skipped",
    reason: "in javascript, and its submission is compared in python",
  });
});

test.each([
  [".qmd", undefined, (code) => `## Answer\n\n\`\`\`{python}\n${code}\n\`\`\`\n`],
  [".arr", "pyret", (code) => code],
])("a class that hands in %s files is screened", async (extension, language, wrap) => {
  const course = repacked((files) =>
    Object.fromEntries(
      Object.entries(files).map(([name, code]) => [name.replace(".py", extension), wrap(code)]),
    ),
  );
  expect(marked(await screenHere(download(course), { language }))).toEqual([HERON]);
});

test("a language that ductus does not list is accepted, with one warning", async () => {
  const { warnings } = await screenHere(download(syntheticCourse(2)), { language: "cobra" });
  expect(warnings).toEqual([expect.stringMatching(/does not know "cobra"/)]);
});

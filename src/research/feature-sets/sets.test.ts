import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { configure } from "../../core/part.ts";
import { decodeContainer, encodeContainer } from "../../platform/store/container.ts";
import { findLanguage } from "../../syntax/languages.ts";
import { samples } from "../../syntax/samples.fixture.ts";
import { tokenisedCode } from "../../syntax/source.ts";
import { fitted, read } from "./rows.fixture.ts";
import { featureSetNamed, featureSets } from "./sets.ts";

const attributes = { year: "2", group: "wrens" };
const signed = "/* author: wren 🦉 */\nint constructor, __proto__;\n";
const post = `# Wrens\n\nWrens sing loudly. We counted 12 of them by the river.\n\n~~~c\n${signed}~~~\n`;
const documents = [
  ...Object.entries(samples),
  ["cpp", signed],
  ["text", signed],
  ["markdown", post],
  ["c", ""],
].map(([language, source], at) => ({ source, language, attributes, embedding: Float32Array.of(at, -at) }));
const fragments = fc.constantFrom(
  ..."(){}[]\"'`#\\;= \n🦉ж",
  "\ud800",
  "/*",
  "*/",
  "//",
  "for",
  "do",
  "name",
  "x",
  "The wrens are singing by the old river. ",
);
const anyDocument = fc.record({
  source: fc.string({ unit: fragments, maxLength: 60, size: "max" }),
  language: fc.constantFrom("text", "markdown", ...Object.keys(samples)),
});

function cellsOf(set, state, reading, own = undefined) {
  const cells = [];
  set.transformer(state)(reading, (column, value) => cells.push([column, value]), own);
  return cells;
}

describe.each(featureSets)("$name", (set) => {
  const settings = set.name === "attributes" ? { names: Object.keys(attributes) } : {};

  test("names each column once, and sets it at most once to a finite value, for any text", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(anyDocument, { minLength: 2, maxLength: 4 }),
        anyDocument,
        async (training, unseen) => {
          const { state, columns } = await fitted(set, training, settings);
          expect(new Set(columns.map(({ name }) => name)).size).toBe(columns.length);
          for (const [document, own] of [[training[0], 0], [unseen], [""]]) {
            const cells = cellsOf(set, state, await read(set, document, settings), own);
            expect(new Set(cells.map(([column]) => column)).size).toBe(cells.length);
            expect(cells.filter(([column, value]) => !columns[column] || !Number.isFinite(value))).toEqual(
              [],
            );
          }
        },
      ),
      { numRuns: 25 },
    ));

  test("gives the same rows after saving and loading, with any line ends, and in any order", async () => {
    const { state, columns, row } = await fitted(set, documents, settings);
    const loaded = decodeContainer(encodeContainer(1, state));
    expect(set.columns(loaded)).toEqual(columns);
    let filled = 0;
    for (const document of documents) {
      const cells = cellsOf(set, loaded, structuredClone(await read(set, document, settings)));
      const expected = columns.map(() => 0);
      for (const [column, value] of cells) expected[column] = Math.fround(value);
      expect(await row({ ...document, source: `\ufeff${document.source.replaceAll("\n", "\r\n")}` })).toEqual(
        expected,
      );
      filled += cells.length;
    }
    expect(filled).toBeGreaterThan(0);
  });

  test("is fitted on files that are all empty", async () => {
    const { row } = await fitted(set, ["", ""], settings);
    expect((await row(signed)).every(Number.isFinite)).toBe(true);
  });

  // In quadratic time, each would take minutes. The parser is left out, having a time limit of its own.
  test.each([
    [
      "a line of 1 MB",
      "cpp",
      `/*${"=".repeat(2e5)}${" ".repeat(2e5)}${"ж".repeat(2e5)}*/${'a="b";/**/'.repeat(2e4)}`,
    ],
    ["deep nesting", "javascript", `${"for(;;)".repeat(2e4)}${"{([".repeat(2e4)}${"])}".repeat(2e4)}`],
  ])("copes with %s", async (_, name, text) => {
    const language = findLanguage(name);
    const all = configure(set, settings).settings;
    const readings = await Promise.all(
      [text, signed].map((each) => set.read(tokenisedCode(each, language), all, attributes)),
    );
    const state = set.fit(readings, { labels: Int32Array.of(0, 1), classCount: 2 }, all);
    expect(cellsOf(set, state, readings[0], 0).every(([, value]) => Number.isFinite(value))).toBe(true);
  });
});

test.each([
  ["character-ngrams", { lengths: [] }, /one or more whole numbers from 1 to 16/],
  ["character-ngrams", { keepPerLength: 0 }, /keepPerLength must be a whole number/],
  ["token-ngrams", { lengths: [3, 3] }, /lengths has 3 twice/],
  ["software-metrics", { words: ["else if"] }, /"else if" is not one/],
  ["traits", { topicWords: [""] }, /single words/],
  ["attributes", { names: [1] }, /names of columns/],
  ["scap-profiles", { length: 2.5 }, /length must be a whole number/],
  ["views", { families: ["tree"] }, /characters, words, shape, outline/],
])("%s refuses %o", (name, settings, message) => {
  expect(() => configure(featureSetNamed(name), settings)).toThrow(message);
});

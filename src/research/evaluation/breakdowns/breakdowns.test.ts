import { expect, test } from "vitest";
import { range } from "../../../core/lists.ts";
import { confusion } from "./confusion.ts";
import { attributesWorthShowing, perAttribute } from "./per-attribute.ts";
import { perAuthor } from "./per-author.ts";
import { wordFrequencies } from "./words.ts";

const tenFiles = (author, right, attributes) =>
  range(10).map((at) => ({
    author,
    ranked: [at < right ? author : "wren"],
    choices: 4,
    work: { id: `${author}${at}`, author, language: "c", attributes },
  }));
const outcomes = [
  ...tenFiles("wren", 10, { flock: "north", ring: "1" }),
  ...tenFiles("lark", 8, { flock: "north", ring: "2" }),
  ...tenFiles("kite", 5, { flock: "south", ring: "3" }),
  ...tenFiles("rook", 0, { ring: "4" }),
];

test("the confusion matrix lists the cells that are not zero", () => {
  expect(confusion(outcomes).map(({ author, named, count }) => `${author} ${named} ${count}`)).toEqual([
    "wren wren 10",
    "rook wren 10",
    "lark lark 8",
    "kite kite 5",
    "kite wren 5",
    "lark wren 2",
  ]);
});

test("authors fall into bands by recall, and a repeat does not narrow their intervals", () => {
  const { authors, bands } = perAuthor([...outcomes, ...outcomes]);
  expect(bands.map((band) => band.authors)).toEqual([1, 1, 1, 1]);
  // Wilson's interval for 8 of 10.
  expect(authors[1]).toEqual({
    author: "lark",
    files: 10,
    tested: 20,
    accuracy: 0.8,
    interval: [expect.closeTo(0.4902, 3), expect.closeTo(0.9433, 3)],
  });
});

test("groups count files and authors, 80% is not above 80%, and files without a value are kept", () => {
  const { groups } = perAttribute(outcomes, "flock", 1);
  expect(groups).toMatchObject([
    { value: "north", files: 20, authors: 2, accuracy: 0.9, above80: 1, notAbove80: 1 },
    { value: "south", files: 10, authors: 1, accuracy: 0.5 },
    { value: undefined, files: 10, accuracy: 0 },
  ]);
  expect(groups[2].interval[1], "one author gives no certainty").toBeCloseTo(0.2775, 3);
});

test("unasked, an attribute with one value, many values or a value for each author is left out", () => {
  expect(attributesWorthShowing(outcomes.map(({ work }, at) => ({ ...work, task: `t${at % 21}` })))).toEqual([
    "flock",
  ]);
});

test("words are counted whole, and marked where a top column counts them", () => {
  const top = [
    { name: "metrics.word.int", category: "metrics" },
    { name: "traits.code_length.code", category: "stylometry" },
  ];
  expect(wordFrequencies([{ source: "int code=0x1f,é_1;int" }], top).commonest).toEqual([
    { word: "int", count: 2, topFeature: true },
    { word: "code", count: 1, topFeature: false },
    { word: "é_1", count: 1, topFeature: false },
  ]);
});

import { expect, test } from "vitest";
import { authorSimilarity } from "./author-similarity.ts";
import { lexicalDiversity } from "./lexical-diversity.ts";
import { fitted, near } from "./rows.fixture.ts";
import { sideAttributes } from "./side-attributes.ts";
import { softwareMetrics } from "./software-metrics.ts";
import { tokenNgrams } from "./token-ngrams.ts";

test("software metrics can count, even a word that every file has", async () => {
  const { named } = await fitted(softwareMetrics, ["int for", "for"], { counts: true });
  expect(await named("for for int x\n")).toMatchObject({ "word.for": 2, "word.int": 1, "word.if": 0 });
});

test("software metrics are TF-IDF to base 10, lines and code points", async () => {
  const { columns, named } = await fitted(softwareMetrics, ["int if for", "int for", "for", "for"]);
  expect(columns).toHaveLength(18);
  expect(await named("int if\n\nfor🦉\n")).toMatchObject({
    "word.int": near(0.0752575),
    "word.if": near(0.150515),
    "word.for": 0,
    lines: 3,
    characters: 13,
  });
});

test("token n-grams overlap, ignore spacing, and are capped by how many files have them", async () => {
  const training = ["a(b)", "a ( b", "c c c c", "d"];
  const all = await fitted(tokenNgrams, training);
  expect((await all.row("a (b )")).sort()).toEqual([0, near(0.0752575), near(0.150515)]);
  expect((await all.row("c c c c")).sort()).toEqual([0, 0, near(0.30103)]);
  expect(await (await fitted(tokenNgrams, training, { keep: 1 })).row("a(b)")).toEqual([near(0.0752575)]);
  expect((await fitted(tokenNgrams, training, { lengths: [3, 4] })).columns).toHaveLength(5);
});

test.each([
  ["a B c + b 12 d; b", [0.666667, 1.632993, 1.154701, 0.773706, 3.438668, 1666.666667, 2, 0.288675, 0.2]],
  ["int main long long int", [0.6, 1.341641, 0.948683, 0.682606, 2.202217, 1600, 1.5, 0.163299, 0.2]],
  ["a", [1, 1, Math.SQRT1_2, 0, 0, 0, 0, 0, 0]],
])("the diversity of %j", async (text, expected) => {
  expect(await (await fitted(lexicalDiversity, ["", ""])).row(text)).toEqual(expected.map(near));
});

test("the extra measures of diversity", async () => {
  const { named } = await fitted(lexicalDiversity, ["", ""], { extras: true });
  expect(await named("a b c b d b")).toMatchObject({ maas: near(0.539268), summer_s: near(2.022842) });
});

test("similarity is the best author's mean cosine, without the file itself", async () => {
  const file = (a, b) => "a ".repeat(a) + "b ".repeat(b);
  const { row } = await fitted(authorSimilarity, [file(6, 10), file(10, 3), "c"], {}, [0, 0, 1]);
  expect(await row(file(6, 10), 0)).toEqual([near(0.739196)]);
  expect(await row(file(6, 10))).toEqual([near((1 + 0.739196) / 2)]);
  expect(await row("c", 2)).toEqual([0]);
  expect(await row("c unseen")).toEqual([near(Math.SQRT1_2)]);
});

test("attributes are numbers or categories, however they are typed", async () => {
  const person = (year, group) => ({ attributes: { year, group } });
  const training = [person("1", "Wrens "), person(" 4.0", "wrens"), person("", "7"), {}];
  const { named, row } = await fitted(sideAttributes, training, { names: ["group", "year", "constructor"] });
  expect(await named(person("-3", " WRENS"))).toEqual({ "group=7": 0, "group=wrens": 1, year: -3 });
  for (const unknown of [{}, person("n/a", "terns")]) expect(await row(unknown)).toEqual([0, 0, 2.5]);
});

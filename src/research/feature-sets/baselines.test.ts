import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { sum } from "../../core/lists.ts";
import { characterNgrams } from "./character-ngrams.ts";
import { elenbogenSeliya } from "./elenbogen-seliya.ts";
import { escaped } from "./escaped.ts";
import { printableCharacters } from "./printable-characters.ts";
import { fitted, near } from "./rows.fixture.ts";
import { scapProfiles } from "./scap-profiles.ts";
import { viewPresence } from "./view-presence.ts";
import { wordTfidf } from "./word-tfidf.ts";

const peer = JSON.parse(readFileSync(new URL("sets.fixture.json", import.meta.url), "utf8"));

test.each([
  ["words", wordTfidf, { keep: peer.keep }],
  ["ngrams", characterNgrams, { lengths: [1, 2] }],
])("%s are weighted as scikit-learn weights them", async (key, set, settings) => {
  const expected = Object.entries(peer[key]).map(([name, value]) => [escaped(name), near(value)]);
  expect(await (await fitted(set, peer.training, settings)).named(peer.unseen)).toEqual(
    Object.fromEntries(expected),
  );
});

test("the names of n-grams show their whitespace", async () => {
  const { columns } = await fitted(characterNgrams, [" \t\n\\\u00a0🦉", ""], { lengths: [6] });
  expect(columns.map(({ name }) => name)).toEqual(["\\s\\t\\n\\\\\\u{a0}🦉"]);
});

test("printable characters are Python's", async () => {
  expect(await (await fitted(printableCharacters, ["", ""])).row(peer.unseen)).toEqual(peer.printable);
});

test.each([
  ["counts the n-grams in common", ["aaabb", "bbbcc"], [0, 1], "aabbb", [3, 1]],
  ["breaks ties by byte order", ["edcba", "zyzyxwv"], [0, 1], "ed zy", [0, 0]],
  ["keeps the commonest", ["edcba", "zyzyxwv"], [0, 1], "zyzydcb", [2, 1]],
  ["joins an author's files, but lets no n-gram span two", ["ab", "cd", "bc"], [0, 0, 1], "abcd", [2, 1]],
])("SCAP %s", async (_, training, labels, query, expected) => {
  const { row } = await fitted(scapProfiles, training, { length: 2, keep: 3 }, labels);
  expect(await row(query)).toEqual(expected);
});

test("Elenbogen and Seliya's six", async () => {
  const source =
    "// a\n// b\nint main() {\n  int total = 0;\n  for (int i = 0; ; ) do { f(i); } while (total);\n}\n";
  const { row } = await fitted(elenbogenSeliya, ["", ""]);
  const values = await row({ source, language: "c" });
  expect(values.slice(0, 5)).toEqual([6, 2, 2, 3, 0.5]);
  expect(Math.abs(values[5] / 8 - deflateRawSync(source, { level: 9 }).length)).toBeLessThan(4);
  expect((await row("ab = ab + cdef")).slice(2, 4)).toEqual([2, 3]);
});

test("views keep what two files have, weighted by IDF and normalised in each view", async () => {
  const characters = await fitted(viewPresence, ["ab", "ba", "a", "c"], { families: ["characters"] });
  const [a, b] = [1 + Math.log(5 / 4), 1 + Math.log(5 / 3)];
  expect((await characters.row("aaabc")).sort()).toEqual([a, b].map((idf) => near(idf / Math.hypot(a, b))));
  const all = await (await fitted(viewPresence, ["x = f(1);\n", "x = f(2);\n"], { keepPerView: 2 })).row(
    "x = f(1);\n",
  );
  expect(all).toHaveLength(8);
  expect(sum(all.map((value) => value ** 2))).toEqual(near(4));
});

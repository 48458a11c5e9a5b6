import { expect, test } from "vitest";
import { fitted, near, read } from "../rows.fixture.ts";
import { proseStyle } from "./prose-style.ts";
import { proseTerms } from "./prose-terms.ts";
import { tag } from "./tagger.ts";

const post = (source) => ({ source, language: "markdown" });
const GEESE = post(
  "The old geese were **running** quickly. We saw 12 cities in the garden.\n\n```c\nint x;\n```\n",
);
const OTHER = post("A goose runs to the zorblax. It is at https://example.org/cities by the river.");

test("the style measures are those counted by hand, without markup or code", async () => {
  const { named } = await fitted(proseStyle, [GEESE, OTHER]);
  // Twelve words of 51 letters in two sentences, of which "the" comes twice.
  expect(await named(GEESE)).toEqual({
    type_token_ratio: near(11 / 12),
    hapaxes: 5,
    words: 6,
    word_length: near(51 / 12),
    letters: 25.5,
    digits: 1,
    punctuation: 1,
    upper_case: 1,
    lower_case: 24.5,
    verbs: 1.5,
    nouns: 1.5,
    adverbs: 0.5,
    adjectives: 0.5,
    function_words: 2.5,
  });
});

test("terms are stems of lemmas, with digits spelt out and no stop words, URLs or unknown words", async () => {
  const { state, named } = await fitted(proseTerms, [GEESE, OTHER]);
  expect(state.words).toEqual([
    "citi",
    "garden",
    "goos",
    "old",
    "on",
    "quickli",
    "river",
    "run",
    "see",
    "two",
  ]);
  const rare = 1 + Math.log(3 / 2);
  expect(await named(OTHER)).toMatchObject({
    "tf.goos": near(1 / 3),
    "tf.citi": 0,
    "tfidf.river": near(rare / Math.hypot(1, 1, rare)),
  });
});

test.each([
  ["code alone", { source: "int x; // Ten words or more. They are in a comment here.", language: "c" }],
  ["nine words", post("One two three four. Five six seven eight nine.")],
  ["one sentence", post("This sentence has more than ten words in it, but it stands alone.")],
])("%s is no prose, and gets the mean style", async (_, document) => {
  expect(await read(proseTerms, document)).toBeNull();
  const { row } = await fitted(proseStyle, [GEESE, OTHER, document]);
  const [first, second] = [await row(GEESE), await row(OTHER)];
  expect(await row(document)).toEqual(first.map((value, at) => near((value + second[at]) / 2)));
});

test("a text is tagged alike whatever was read before it", async () => {
  const text = "The client’s 77 servers don't run Zorblax’s dockerized app, e.g. on foo.bar. Running helps.";
  const first = await tag(text);
  await tag("(client’s) v.77 x77 77.68 _client’s_ dockerize RUNNING. Zorblax’s. foo.bar");
  expect(await tag(text)).toEqual(first);
  expect(first.words.slice(0, 3).map(({ tag }) => tag)).toEqual(["DET", "NOUN", "PART"]);
});

test("a word or a rule of 200,000 characters is read in linear time", async () => {
  expect((await tag(`${"a".repeat(2e5)} ${"=".repeat(2e5)} ${"a.".repeat(1e5)}`)).sentences).toBeGreaterThan(
    0,
  );
});

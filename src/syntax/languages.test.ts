import { describe, expect, test } from "vitest";
import { loadWasm } from "../platform/threads/host.ts";
import { commentsIn } from "../style/habits/comments.ts";
import { typesOf, wordList } from "./language.ts";
import { dialectOf, languages } from "./languages.ts";
import { samples } from "./samples.fixture.ts";
import { parseProblem, withSource } from "./source.ts";
import { TokenKind } from "./tokens.ts";

const commentsOf = ({ text, parse }) => parse.comments().map(({ start, end }) => text.slice(start, end));

describe.each(languages)("$name", (language) => {
  const { name, extensions, superset, structure, naming, metrics, advice } = language;
  const read = (source, use) => withSource({ source, language: name }, loadWasm, use);

  test("parses modern code without errors", async () => {
    expect(await read(samples[name], parseProblem)).toBeUndefined();
  });

  test("keeps code that is cut off, and says so", async () => {
    expect(await read(`${samples[name]}\nf((1,`, parseProblem)).toMatch(/syntax errors/);
  });

  test("finds comments, but not their marks inside strings", async () => {
    expect(await read(samples[name], commentsOf)).toEqual([expect.stringContaining("note")]);
  });

  test("finds the same comments without a parse", async () => {
    const spans = commentsIn(samples[name], dialectOf(name));
    const found = spans.map(({ start, end }) => samples[name].slice(start, end));
    expect(found).toEqual(await read(samples[name], commentsOf));
  });

  test("lists only node types that its grammar has", async () => {
    const { typeNames } = await read(samples[name], ({ parse }) => parse.tree());
    const listed = [
      ...language.comments,
      ...typesOf(language, ...Object.keys(structure)),
      ...Object.values(metrics.nodes).flatMap(wordList),
      ...["variables", "functions", "patterns", "calls"].flatMap((place) => Object.keys(naming[place])),
      ...(advice.unused?.variables ?? []),
    ];
    // A superset inherits its tables, and need not have every type in them.
    const base = JSON.stringify(languages.find((other) => other.name === superset?.of) ?? "");
    expect(listed.filter((type) => !typeNames.includes(type) && !base.includes(type))).toEqual([]);
  });

  test("knows its keywords", async () => {
    const keywords = await read(samples[name], ({ text, tokens: { kinds, starts } }) =>
      [...kinds.keys()]
        .filter((at) => kinds[at] === TokenKind.keyword)
        .map((at) => text.slice(starts[at], starts[at + 1])),
    );
    expect(keywords).toContain("return");
    expect(keywords).not.toContain("note");
  });

  test("gives a tree whose nodes lie inside their parents", async () => {
    const { parents, starts, ends } = await read(samples[name], ({ parse }) => parse.tree());
    expect(parents.length).toBeGreaterThan(20);
    for (let node = 1; node < parents.length; node++) {
      expect(parents[node]).toBeLessThan(node);
      expect(starts[node]).toBeGreaterThanOrEqual(starts[parents[node]]);
      expect(ends[node]).toBeLessThanOrEqual(ends[parents[node]]);
    }
  });

  test("walks thousands of nested brackets", async () => {
    const nested = `x = ${"(".repeat(20_000)}1${")".repeat(20_000)};`;
    expect(await read(nested, ({ parse }) => parse.tree().types.length)).toBeGreaterThan(40_000);
  });

  test("shares extensions only with its superset or subset", () => {
    const others = languages
      .filter((other) => ![other.name, other.superset?.of].includes(name) && other.name !== superset?.of)
      .flatMap((other) => other.extensions);
    expect(extensions.filter((extension) => others.includes(extension))).toEqual([]);
  });
});

test.each([
  ["Python 2", "python", 'print "hello"\n'],
  ["TSX", "typescript", "const view = (name: string) => <b>{name}</b>;\n"],
  ["a language with no parser", "ruby", "def ((("],
])("%s is no problem", async (_, language, source) => {
  expect(await withSource({ source, language }, loadWasm, parseProblem)).toBeUndefined();
});

test("a docstring is a comment, and an assigned string is not", async () => {
  const source = '"""Doc."""\ntext = """Data."""\n';
  expect(await withSource({ source, language: "python" }, loadWasm, commentsOf)).toEqual(['"""Doc."""']);
});

test.each([
  ["haskell", "f x' = '\"' -- a\ng = \"-- no\" {- b -}", ["-- a", "{- b -}"]],
  ["lua", "x = 7 // 2 -- a\n--[[ b\nc ]] y = '--'", ["-- a", "--[[ b\nc ]]"]],
  ["matlab", "y = x'; % a\n%{\nb\n%}", ["% a", "%{\nb\n%}"]],
  ["r", 'x <- "# no" # a', ["# a"]],
  ["sql", "select '--' -- a\n/* b */", ["-- a", "/* b */"]],
  ["visual-basic", "x = \"it's\" ' a", ["' a"]],
  ["unheard-of", "x # y // a", ["// a"]],
])("the comments of %s are found without a parser", (name, text, expected) => {
  expect(commentsIn(text, dialectOf(name)).map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});

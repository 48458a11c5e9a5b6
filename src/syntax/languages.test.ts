import { describe, expect, test } from "vitest";
import { loadWasm } from "../platform/threads/host.ts";
import { languages } from "./languages.ts";
import { samples } from "./samples.fixture.ts";
import { parseProblem, withSource } from "./source.ts";
import { TokenKind } from "./tokens.ts";

const commentsOf = ({ text, parse }) => parse.comments().map(({ start, end }) => text.slice(start, end));

describe.each(languages)("$name", ({ name, extensions, superset }) => {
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

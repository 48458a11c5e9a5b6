import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { host } from "../../platform/threads/context.fixture.ts";
import { samples } from "../../syntax/samples.fixture.ts";
import { withSource } from "../../syntax/source.ts";
import { extract } from "./extraction.ts";
import { families } from "./families.ts";

async function keysOf(family, source, language = "python") {
  const [{ features }] = await extract({ families: [family], texts: [{ source, language }] }, host);
  return [...features[0]];
}

describe.each(families)("$name", (family) => {
  const { name, portion } = family;
  // A family of prose is given every text as prose.
  const read = (language) => (portion === "prose" ? "prose" : language);

  test.each([...Object.keys(samples), "text"])(
    "gives distinct keys for %s, whatever the line ends",
    async (language) => {
      const source = samples[language] ?? "Plain words,\n  and more.\n";
      const keys = await keysOf(name, source, read(language));
      expect(keys.length).toBeGreaterThan(10);
      expect(new Set(keys).size).toBe(keys.length);
      expect(await keysOf(name, `\uFEFF${source.replaceAll("\n", "\r\n")}`, read(language))).toEqual(keys);
    },
  );

  test("finds nothing in an empty file", async () => {
    expect(await keysOf(name, "")).toEqual([]);
  });

  test("reads to the end of a long file", async () => {
    const long = samples.python.repeat(400);
    const before = new Set(await keysOf(name, `${long}pass\npass\n${long.slice(-100)}`, read("python")));
    const after = await keysOf(name, `${long}while {A_b: 1} @ ~c: pass\n${long.slice(-100)}`, read("python"));
    expect(after.filter((key) => !before.has(key)).length).toBeGreaterThan(5);
  });

  test("is not swayed by the file before", async () => {
    const texts = [samples.java.repeat(50), samples.python].map((source) => ({
      source,
      language: read("python"),
    }));
    const [, second] = await extract({ families: [name], texts }, host);
    expect([...second.features[0]]).toEqual(await keysOf(name, samples.python, read("python")));
  });

  test("ties every feature to a stretch of the text", async () => {
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: fc.constantFrom(..."aB_1 \t\n(;é"), size: "medium" }), (source) =>
        withSource({ source, language: read("c") }, host.loadWasm, (parsed) => {
          let sound = true;
          family.extract(parsed, {
            add(key, start, end) {
              sound &&=
                key === (key | 0) &&
                start >= 0 &&
                start <= end &&
                end <= (portion ? parsed[portion].text : source).length;
            },
          });
          return sound;
        }),
      ),
    );
  });
});

test("characters are the runs of one to four", async () => {
  // a, b; ab, ba; aba, bab; abab, baba.
  expect(await keysOf("characters", "ababa")).toHaveLength(8);
});

test("shape sees the spacing and the kind of a name, but not the name", async () => {
  const keys = await keysOf("shape", "total_sum = 12");
  expect(await keysOf("shape", "other_name = 7")).toEqual(keys);
  expect(await keysOf("shape", "totalSum = 12")).not.toEqual(keys);
  expect(await keysOf("shape", "total_sum=12")).not.toEqual(keys);
});

test("tokens of comments are not code", async () => {
  const [facts] = await extract(
    { families: [], texts: [{ source: "x = 1  # one two\n", language: "python" }] },
    host,
  );
  expect(facts).toMatchObject({ tokens: 6, codeTokens: 3 });
});

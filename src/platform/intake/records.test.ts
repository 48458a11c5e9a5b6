import fc from "fast-check";
import { expect, test } from "vitest";
import { authorsOf, enter, jsonLines, skippedIn, utf16 } from "./files.fixture.ts";
import { readCorpus, readInputs } from "./read.ts";
import { decodeLines } from "./text.ts";

test("a record's fields become a document", async () => {
  const record = { id: 7, author: 0, language: "C#", source: "a\r\n", task: 3, time: "2026-03-02 14:05" };
  enter({ "c.jsonl": jsonLines([{ ...record, attributes: { year: 4, note: null } }, { source: "" }]) });
  expect((await readInputs(["c.jsonl"])).documents).toStrictEqual([
    {
      id: "7",
      author: "0",
      language: "csharp",
      source: "a\n",
      task: "3",
      time: "2026-03-02T14:05:00",
      attributes: { year: "4" },
    },
    { id: "c.jsonl:2", language: "text", source: "" },
  ]);
});

test("bad lines go in the ledger under their numbers", async () => {
  const lines = [
    '{"author":"ana","source":""}',
    "",
    '{"author":"ana","sou',
    '{"author":"ana"}',
    '{"author":" ","source":""}',
    '{"author":["ana"],"source":""}',
    '{"author":12345678901234567890,"source":""}',
    `{"author":"ana","source":"${"x".repeat(600_000)}"}`,
    "[]",
    '{"author":"bo","source":""}',
  ];
  enter({ "c.jsonl": lines.join("\r\n") });
  const corpus = await readCorpus(["c.jsonl"], { maxFileSize: 100 });
  expect(authorsOf(corpus)).toEqual(["ana", "bo"]);
  expect(skippedIn(corpus)).toEqual({
    "c.jsonl:3": expect.stringContaining("not a valid JSON object"),
    "c.jsonl:4": expect.stringContaining('"source"'),
    "c.jsonl:5": expect.stringContaining("no author"),
    "c.jsonl:6": expect.stringContaining("neither a string nor a number"),
    "c.jsonl:7": expect.stringContaining("put it in quotes"),
    "c.jsonl:8": expect.stringContaining("--max-file-size"),
    "c.jsonl:9": expect.stringContaining("array"),
  });
});

test("names that look alike are one author", async () => {
  const names = ["José Li", " Jose\u0301\u00A0Li", "José  Li\0"];
  enter({ "c.jsonl": jsonLines(names.map((author) => ({ author, source: "" }))) });
  expect(new Set(authorsOf(await readCorpus(["c.jsonl"])))).toEqual(new Set(["José Li"]));
});

test("duplicate ids are refused, with both places", async () => {
  enter({ "a.jsonl": '{"id":1,"source":""}', "b.jsonl": '\n{"id":"1","source":""}' });
  await expect(readInputs(["a.jsonl", "b.jsonl"])).rejects.toThrow('id "1": both a.jsonl:1 and b.jsonl:2');
});

test("lines do not depend on line ends, encoding or where chunks break", async () => {
  const lines = fc.array(fc.string({ unit: "grapheme" }), { minLength: 1 });
  const ends = fc.constantFrom("\n", "\r\n", "\r");
  await fc.assert(
    fc.asyncProperty(
      lines,
      ends,
      fc.boolean(),
      fc.integer({ min: 1, max: 7 }),
      async (texts, end, wide, size) => {
        const bytes = wide ? utf16(texts.join(end)) : Buffer.from(texts.join(end));
        const chunks = Array.from({ length: bytes.length / size + 1 }, (_, i) =>
          bytes.subarray(i * size, (i + 1) * size),
        );
        const decoded = [];
        for await (const batch of decodeLines(chunks, 1000)) decoded.push(...batch);
        expect(decoded).toEqual(texts);
      },
    ),
  );
});

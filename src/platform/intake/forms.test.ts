import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { enter, type Files, jsonLines, tar, under, utf16, zip } from "./files.fixture.ts";
import { readCorpus, readInputs } from "./read.ts";

interface Work {
  author: string;
  name: string;
  source: string;
}

// Backwards, so that the order of documents cannot come from the order of packing.
const tree = (works: Work[]): Files =>
  Object.fromEntries(works.toReversed().map((work) => [`${work.author}/${work.name}`, work.source]));
const records = (works: Work[]) =>
  jsonLines(works.map(({ author, name, source }) => ({ id: `${author}/${name}`, author, source })));
const tabled = (works: Work[], separator = ","): Files => ({
  ...Object.fromEntries(
    works.map((work, index) => [`files/${index}-${work.name.replace("/", "-")}`, work.source]),
  ),
  "labels.csv": [
    `file${separator}author`,
    ...works.map((work, index) => `files/${index}-${work.name.replace("/", "-")}${separator}${work.author}`),
  ].join("\n"),
});
const authors = (works: Work[]) => [...new Set(works.map(({ author }) => author))];
const zipPerAuthor = (works: Work[]): Files =>
  Object.fromEntries(
    authors(works).map((author) => [
      `${author}.zip`,
      zip(Object.fromEntries(works.filter((w) => w.author === author).map((w) => [w.name, w.source]))),
    ]),
  );

/** Each form writes a corpus and says which paths to give. */
const forms: Record<string, (works: Work[]) => [Files, ...string[]]> = {
  folder: (w) => [under("c", tree(w)), "c"],
  "working directory": (w) => [tree(w), "."],
  "wrapped folder": (w) => [under("c/2026/class", tree(w)), "c/"],
  "one path per author": (w) => [
    under("c", tree(w)),
    ...authors(w)
      .map((a) => `c/${a}`)
      .reverse(),
  ],
  zip: (w) => [{ "c.zip": zip(tree(w)) }, "c.zip"],
  "wrapped, stored zip": (w) => [{ "C.ZIP": zip(under("top", tree(w)), 0) }, "C.ZIP"],
  tar: (w) => [{ "c.tar": tar(under(".", tree(w))) }, "c.tar"],
  "wrapped tar.gz": (w) => [{ "c.tar.gz": gzipSync(tar(under("top", tree(w)))) }, "c.tar.gz"],
  "tgz in a zip": (w) => [{ "c.zip": zip({ "c.tgz": gzipSync(tar(tree(w))) }) }, "c.zip"],
  "zip per author in a folder": (w) => [under("c", zipPerAuthor(w)), "c"],
  "zip per author in a tar": (w) => [{ "c.tar": tar(zipPerAuthor(w)) }, "c.tar"],
  "JSON Lines": (w) => [{ "c.jsonl": records(w) }, "c.jsonl"],
  "JSON Lines in UTF-16": (w) => [{ "c.jsonl": utf16(records(w)) }, "c.jsonl"],
  "gzip JSON Lines": (w) => [{ "c.jsonl.gz": gzipSync(records(w)) }, "c.jsonl.gz"],
  "JSON Lines in a tar": (w) => [{ "c.tar": tar({ "c.jsonl.gz": gzipSync(records(w)) }) }, "c.tar"],
  table: (w) => [under("c", tabled(w)), "c/labels.csv"],
  "table given with its files": (w) => [tabled(w), "files", "labels.csv"],
  "table in a folder": (w) => [under("c", tabled(w, ";")), "c"],
  "table in a wrapped zip": (w) => [{ "c.zip": zip(under("top", tabled(w, "\t"))) }, "c.zip"],
};

const synthetic: Work[] = [
  { author: "José", name: "Main.JAVA", source: "class Main {}\r\n" },
  { author: "ana", name: "empty.py", source: "" },
  { author: "ana", name: "lab/long.py", source: "x = 'é'\n".repeat(70_000) },
  { author: "bo", name: "notes.md", source: "\uFEFF# Notes\r" },
  { author: "bo", name: "run", source: "#!/usr/bin/env node\n" },
];

describe.each(Object.entries(forms))("%s", (_, form) => {
  const write = (works: Work[]) => {
    const [files, ...paths] = form(works);
    enter(files);
    return paths;
  };

  test("gives the same documents in the same order", async () => {
    const { documents } = await readCorpus(write(synthetic));
    expect(documents.map(({ id, ...rest }) => rest)).toEqual([
      { author: "José", language: "java", source: "class Main {}\n" },
      { author: "ana", language: "python", source: "" },
      { author: "ana", language: "python", source: synthetic[2]!.source },
      { author: "bo", language: "markdown", source: "# Notes\n" },
      { author: "bo", language: "javascript", source: "#!/usr/bin/env node\n" },
    ]);
  });

  test("has one ledger entry for each document, as known work and as input", async () => {
    const paths = write(synthetic);
    for (const { documents, ledger } of [await readCorpus(paths), await readInputs(paths)]) {
      expect(documents).toHaveLength(synthetic.length);
      expect(ledger.filter(({ status }) => status === "used").map(({ id }) => id)).toEqual(
        documents.map(({ id }) => id),
      );
      expect(new Set(ledger.map(({ path }) => path)).size).toBe(ledger.length);
    }
  });

  test("skips an oversized file and goes on", async () => {
    const { documents, ledger } = await readCorpus(write(synthetic), { maxFileSize: 1000 });
    expect(documents).toHaveLength(synthetic.length - 1);
    expect(ledger.filter(({ reason }) => reason?.includes("--max-file-size"))).toHaveLength(1);
  });

  test("returns any text as it was written", async () => {
    const sources = fc.array(fc.string({ unit: "grapheme" }), { minLength: 2, maxLength: 5 });
    const property = fc.asyncProperty(sources, async (texts) => {
      const works = texts.map((source, index) => ({ author: `a${index}`, name: "x.py", source }));
      const { documents } = await readCorpus(write(works));
      expect(documents.map(({ author, source }) => ({ author, name: "x.py", source }))).toEqual(works);
    });
    await fc.assert(property, { numRuns: 5 });
  });
});

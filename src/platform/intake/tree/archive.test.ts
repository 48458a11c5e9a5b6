import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../core/errors.ts";
import { limits } from "../../../core/limits.ts";
import { authorsOf, enter, skippedIn, tar, tarMember, zip } from "../files.fixture.ts";
import { readCorpus } from "../read.ts";
import { Budget } from "./archive.ts";

const files = { "ana/x.py": "x = 1\n".repeat(50), "bo/y.py": "y = 2\n" };
const FLAGS = 8;
const CHECKSUM = 16;
const SIZE = 24;
const NAME = 46;

/** A zip with bytes changed in the first entry of its directory. */
function patched(archive: Buffer, offset: number, bytes: ArrayLike<number>) {
  archive.set(bytes, archive.indexOf("PK\x01\x02") + offset);
  return archive;
}

// Gzip members can be joined, which makes a large expansion cheap to build.
const megabytes = (count: number) => Array(count).fill(gzipSync(Buffer.alloc(2 ** 20, "x")));
const nested = (depth: number): Buffer =>
  depth === 1 ? zip(files) : zip({ "inner.zip": nested(depth - 1) });

test.each([
  ["encrypted.zip", patched(zip(files), FLAGS, [1]), /is encrypted/],
  ["corrupt.zip", patched(zip(files), CHECKSUM, [1, 2, 3, 4]), /damaged.*ana\/x.py/],
  ["understated.zip", patched(zip(files), SIZE, [1, 0]), /damaged/],
  ["bomb.zip", patched(zip(files), SIZE, [0, 0, 0, 0x40]), /expands more than 200 times/],
  ["bomb.jsonl.gz", Buffer.concat(megabytes(1000)), /expands more than 200 times/],
  [
    "bomb.tgz",
    Buffer.concat([gzipSync(tarMember({ path: "a/x.py", size: 2 ** 30 })), ...megabytes(1024)]),
    /expands more/,
  ],
  ["twice.tgz", gzipSync(gzipSync(tar(files))), /compressed twice/],
  ["climbing.zip", zip({ ...files, "ana\\..\\..\\x.py": "" }), /leads outside/],
  ["absolute.tar", tar({ ...files, "/ana/z.py": "" }), /leads outside/],
  ["deep.zip", nested(limits.archiveDepth + 1), /nested more than 3 deep/],
  ["between-members.tar", tar(files).subarray(0, 1024), /truncated/],
  ["prose.tar", "not an archive\n".repeat(100), /damaged/],
  ["empty.zip", zip({}), /holds no files/],
])("%s is refused", async (name, content, message) => {
  enter({ [name]: content });
  const reading = readCorpus([name]);
  await expect(reading).rejects.toThrow(InputError);
  await expect(reading).rejects.toThrow(message);
});

test.each([
  ["c.zip", zip(files)],
  ["c.tar", tar(files)],
  ["c.tgz", gzipSync(tar(files))],
  ["c.jsonl.gz", gzipSync('{"author":"ana","source":""}')],
])("%s is refused wherever it is cut off", async (name, whole) => {
  const property = fc.asyncProperty(fc.integer({ min: 2, max: whole.length - 1 }), async (length) => {
    enter({ [name]: whole.subarray(0, length) });
    await expect(readCorpus([name])).rejects.toThrow(`${name} is truncated or damaged`);
  });
  await fc.assert(property, { numRuns: 15 });
});

test("many students' installed packages do not use up an export's entries", () => {
  const outer = new Budget("lab.zip", 1e9);
  const handIn = () => new Budget("work.zip", 1e7, outer).spendEntries(50_000);
  for (let student = 0; student < 100; student++) handIn();
  expect(handIn).toThrow(/lab.zip holds more/);
});

test("entries and expanded size are limited whatever the ratio", () => {
  expect(() => new Budget("c.zip", 1e9).spendEntries(limits.archiveEntries + 1)).toThrow("250,000 entries");
  expect(() => new Budget("c.zip", 1e9).spendBytes(limits.expandedSize + 1)).toThrow("more than 2 GB");
});

test("bombs inside an archive cost only their own files", async () => {
  const bomb = Buffer.concat([gzipSync(tarMember({ path: "x.py", size: 2 ** 30 })), ...megabytes(1024)]);
  const inner = zip({ "cy/a.tgz": bomb, "di/a.tgz": bomb, "ed/a.tgz": bomb, ...files });
  enter({ "c.zip": inner, "wrapped.zip": zip({ "c.zip": inner }) });
  for (const path of ["c.zip", "wrapped.zip"]) {
    const corpus = await readCorpus([path]);
    expect(corpus.documents.map(({ source }) => source)).toEqual(Object.values(files));
    expect(Object.values(skippedIn(corpus))).toEqual(Array(3).fill(expect.stringContaining("expands")));
  }
});

test("an inner archive that fills most of the outer one's limit takes the blame, but not without end", () => {
  const outer = new Budget("c.zip", 1e9);
  outer.spendBytes(1e6);
  const spend = (): void => {
    const inner = new Budget("a.tgz", 1e8, outer);
    inner.spendBytes(limits.expandedSize - 1e6);
    expect(() => inner.spendBytes(1)).toThrow(/^a.tgz expands/);
    inner.refund();
  };
  spend();
  spend();
  expect(() => outer.spendBytes(1)).toThrow(/^c.zip expands/);
});

test("archives nested to the limit are read, and ids lead through them", async () => {
  enter({ "c.zip": nested(limits.archiveDepth) });
  expect((await readCorpus(["c.zip"])).documents[0]?.id).toBe("c.zip/inner.zip/inner.zip/ana/x.py");
});

const named = (placeholder, bytes) =>
  patched(zip({ [`${placeholder}\\x.py`]: "", "bo\\y.py": "" }), NAME + 3, bytes);

test.each([
  ["a stated code page", "Jos?", [0x82], "cp850"],
  ["unmarked UTF-8", "Jos??", [0xc3, 0xa9], undefined],
])("zip names in %s are read", async (_, placeholder, bytes, nameEncoding) => {
  enter({ "c.zip": named(placeholder, bytes) });
  expect(authorsOf(await readCorpus(["c.zip"], { nameEncoding }))).toEqual(["José", "bo"]);
});

test.each(["Jos?", "Jos?e"])("no encoding is guessed for the author %s", async (placeholder) => {
  enter({ "c.zip": named(placeholder, [0x82]) });
  await expect(readCorpus(["c.zip"])).rejects.toThrow(/not UTF-8.*\n.*--name-encoding/);
  await expect(readCorpus(["c.zip"], { nameEncoding: "elvish" })).rejects.toThrow("is not an encoding");
});

test("a tar goes on after links and large members that it skips", async () => {
  const link = tarMember({ path: "ana/link.py", type: "SymbolicLink", linkpath: "x.py" });
  const photo = tarMember({ path: "ana/photo.png" }, randomBytes(700_000));
  enter({ "c.tgz": gzipSync(Buffer.concat([link, photo, tar(files)])) });
  const corpus = await readCorpus(["c.tgz"]);
  expect(corpus.documents.map(({ source }) => source)).toEqual(Object.values(files));
  expect(Object.keys(skippedIn(corpus))).toEqual(["c.tgz/ana/link.py", "c.tgz/ana/photo.png"]);
});

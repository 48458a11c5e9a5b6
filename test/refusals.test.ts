import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { enter, type Files, jsonLines, zip } from "../src/platform/intake/files.fixture.ts";
import { MODEL_FORMAT } from "../src/platform/store/load-model.ts";
import { ductus, expectRefusal, train } from "./command.fixture.ts";
import { asFolder, few } from "./corpora.fixture.ts";

const good = { "c.jsonl": jsonLines(few) };
const archive = zip(asFolder("c", few));
const nested = (depth: number): Buffer => (depth === 1 ? archive : zip({ "inner.zip": nested(depth - 1) }));
const bomb = Buffer.concat(Array(150).fill(gzipSync(Buffer.alloc(2 ** 20, "x"))));
const unlabelled = jsonLines(few.map(({ author, source }) => ({ author, source })));

test.each<[string, Files, string, RegExp]>([
  ["a missing corpus", {}, "train absent -o m", /absent/],
  ["an empty corpus", { "c.jsonl": "" }, "train c.jsonl -o m", /c\.jsonl/],
  ["no usable files", { "c/a/x.png": "x", "c/b/y.py": "\0\0\0" }, "train c -o m", /No usable files/],
  ["one author", asFolder("c", few.slice(0, 4)), "train c -o m", /one author "author-01"/],
  [
    "duplicate ids",
    { "c.jsonl": jsonLines([...few, few[0]!]) },
    "train c.jsonl -o m",
    /author-01\/word-count/,
  ],
  ["an archive nested too deep", { "c.zip": nested(4) }, "train c.zip -o m", /nested more than/],
  ["an archive that expands too far", { "c.jsonl.gz": bomb }, "train c.jsonl.gz -o m", /expands more than/],
  ["a cut-off archive", { "c.zip": archive.subarray(0, 900) }, "train c.zip -o m", /truncated/],
  ["an output in a missing folder", good, "train c.jsonl -o absent/m", /Cannot write absent\/m/],
  ["an output beneath a file", good, "train c.jsonl -o c.jsonl/m", /Cannot write c\.jsonl\/m/],
  ["an output that is a folder", good, "train c.jsonl -o .", /names a folder/],
  ["no output", good, "train c.jsonl", /--output/],
  ["an unknown method", good, "train c.jsonl -o m --method guess", /guess[\s\S]*ductus/],
  ["a seed that is no number", good, "train c.jsonl -o m --seed one", /whole number/],
  ["no threads", good, "train c.jsonl -o m --threads 0", /--threads/],
  ["an unknown command", {}, "divine", /unknown command/],
  ["an unknown split", good, "evaluate c.jsonl --split halves", /halves[\s\S]*k-fold/],
  ["a split by absent tasks", { "c.jsonl": unlabelled }, "evaluate c.jsonl --split by-task", /has a task/],
  ["a split by absent times", { "c.jsonl": unlabelled }, "evaluate c.jsonl --split by-time", /has a time/],
  [
    "a split beside a test corpus",
    good,
    "evaluate c.jsonl --test c.jsonl --split k-fold",
    /nothing to split/,
  ],
])("%s is refused before the long work, and nothing is written", async (_, files, command, cause) => {
  enter(files);
  const before = readdirSync(".", { recursive: true });
  expectRefusal(await ductus(...command.split(" "), "--json"), cause);
  expect(readdirSync(".", { recursive: true })).toEqual(before);
});

test("a file that is not a model is not overwritten", async () => {
  enter(good);
  expectRefusal(await ductus("train", "c.jsonl", "-o", "c.jsonl"), /not a ductus model/);
  expect(readFileSync("c.jsonl", "utf8")).toBe(good["c.jsonl"]);
});

describe("attribute", () => {
  const VERSION_AT = 8;
  let model: Buffer;

  beforeAll(async () => {
    enter(good);
    await train("c.jsonl", "-o", "m");
    model = readFileSync("m");
  });

  function withByte(at: number, value: number): Buffer {
    return Buffer.from(model).fill(value, at, at + 1);
  }
  const flipped = (at: number) => withByte(at, model[at]! ^ 1);

  test.each<[string, () => Buffer | string, RegExp]>([
    ["cut off in its preamble", () => model.subarray(0, 12), /cut off/],
    ["cut off by one byte", () => model.subarray(0, -1), /cut off/],
    ["corrupt in its header", () => flipped(40), /corrupt/],
    ["corrupt in its weights", () => flipped(model.length >> 1), /corrupt/],
    ["followed by other bytes", () => Buffer.concat([model, Buffer.from("more")]), /corrupt/],
    ["of a newer format", () => withByte(VERSION_AT, MODEL_FORMAT + 1), /newer[\s\S]*Upgrade/],
    ["empty", () => "", /not a ductus model/],
    ["source code", () => few[0]!.source, /not a ductus model/],
  ])("refuses a model file that is %s", async (_, content, cause) => {
    enter({ ...good, m: content() });
    expectRefusal(await ductus("attribute", "m", "c.jsonl", "--json"), cause);
  });

  test("refuses a missing model or input", async () => {
    enter({ ...good, m: model });
    expectRefusal(await ductus("attribute", "absent", "c.jsonl"), /Cannot read the model absent/);
    expectRefusal(await ductus("attribute", "m", "absent.py"), /absent\.py/);
  });
});

test.each([
  ["--help", /train[\s\S]*attribute[\s\S]*evaluate/],
  ["--version", /^\d+\.\d+\.\d+/],
])("%s is no refusal", async (flag, output) => {
  expect(await ductus(flag)).toMatchObject({ status: 0, stdout: expect.stringMatching(output), stderr: "" });
});

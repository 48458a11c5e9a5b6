import { beforeAll, describe, expect, test } from "vitest";
import {
  type ClusterResult,
  clusterResultSchema,
} from "../src/attribution/operations/cluster.declaration.ts";
import type { Document } from "../src/core/document.ts";
import { range } from "../src/core/lists.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { ductus, expectRefusal, train } from "./command.fixture.ts";
import { few, known } from "./corpora.fixture.ts";
import { authorName, syntheticCorpus, syntheticDocument, taskNames } from "./synthetic/corpus.fixture.ts";

const withoutTasks = (documents: readonly Document[]) => documents.map(({ task: _, ...rest }) => rest);

async function clusterHere(...flags: string[]): Promise<ClusterResult> {
  const { status, stdout, stderr } = await ductus("cluster", "q.jsonl", ...flags, "--json");
  expect(status, stderr).toBe(0);
  const result = clusterResultSchema.parse(JSON.parse(stdout));
  expect(result).toEqual(JSON.parse(stdout));
  return result;
}

function cluster(records: readonly object[], ...flags: string[]): Promise<ClusterResult> {
  enter({ "q.jsonl": jsonLines(records) });
  return clusterHere(...flags);
}

const places = ({ files }: ClusterResult) =>
  files.map(({ sha256, group, x, y }) => ({ sha256, group, x, y }));

describe("ten authors who all solved the same tasks", () => {
  let result: ClusterResult;

  beforeAll(async () => {
    result = await cluster(withoutTasks(known));
  });

  test("are grouped by author, though no task is stated", () => {
    expect(result.agreement).toMatchObject({ files: 80, authors: 10 });
    // Grouping by task would give about 0.
    expect(result.agreement!.adjustedRand).toBeGreaterThan(0.5);
    for (const { group, size, tightness, nearest } of result.groups) {
      expect(result.files.filter((file) => file.group === group)).toHaveLength(size);
      expect(tightness).toBeGreaterThan(nearest!.similarity);
    }
  });

  test("fare the same without labels, under other ids, in another order, on one thread", async () => {
    const bare = known
      .toReversed()
      .map(({ source, language }, index) => ({ id: `f${index}`, source, language }));
    const again = await cluster(bare, "--threads", "2");
    expect(places(again)).toEqual(places(result));
    expect(again.agreement).toBeUndefined();
  });

  test("keep their groups under another seed, which moves the map", async () => {
    const again = await cluster(withoutTasks(known), "--seed", "2");
    expect(again.files.map(({ group }) => group)).toEqual(result.files.map(({ group }) => group));
    expect(places(again)).not.toEqual(places(result));
  });

  test("are grouped by author when tasks are stated", async () => {
    const { agreement } = await cluster(known);
    expect(agreement!.f1).toBeGreaterThan(0.7);
  });

  test("fall into as many groups as are asked for", async () => {
    const { groups, forced } = await cluster(known, "--groups", "3");
    expect(forced).toBe(true);
    expect(groups).toHaveLength(3);
  });
});

test("a model of other authors is used, and limits the languages", async () => {
  const strangers = syntheticCorpus({ authors: range(6).map((index) => authorName(20 + index)), tasks: 6 });
  const foreign = { id: "c", language: "c", source: "int f(int a, int b) { return a * b + a - b / 2; }\n" };
  enter({ "c.jsonl": jsonLines(known), "q.jsonl": jsonLines([...strangers, foreign]) });
  await train("c.jsonl", "-o", "m.ductus");
  const [plain, modelled] = [await clusterHere(), await clusterHere("--model", "m.ductus")];
  expect(modelled.basis).toBe("model");
  expect(modelled.agreement!.f1).toBeGreaterThan(0.75);
  expect(modelled.groups[0]!.tightness).not.toBe(plain.groups[0]!.tightness);
  expect(modelled.unjudged).toMatchObject([{ id: "c", reason: expect.stringContaining("language") }]);
  expect(plain.files.find(({ id }) => id === "c")).not.toHaveProperty("group");
  expect(plain.warnings.join()).toContain("in c, python");
});

test("files by different people are not forced into a few groups", async () => {
  const { groups, files } = await cluster(
    taskNames.map((task, index) => syntheticDocument({ author: authorName(index), task })),
  );
  const alone = files.filter(({ group }) => group === undefined).length;
  expect(groups.length + alone).toBeGreaterThan(0.6 * files.length);
});

test("one person's files come with a warning that they may be", async () => {
  const { warnings } = await cluster(syntheticCorpus({ authors: 1, tasks: taskNames }));
  expect(warnings.join()).toContain("may all have one author");
});

test("copies form a group that says so, and short files are listed with the reason", async () => {
  const { source, language } = few[0]!;
  const { groups, unjudged } = await cluster([
    { id: "a", source, language },
    { id: "b", source: source.replaceAll("\n", "\r\n"), language },
    { id: "short", source: "print(1)\n", language },
  ]);
  expect(groups).toMatchObject([{ size: 2, distinct: 1, tightness: 1 }]);
  expect(unjudged).toMatchObject([{ id: "short", reason: expect.stringContaining("too short") }]);
  const { stdout } = await ductus("cluster", "q.jsonl");
  expect(stdout).toMatch(/copies of one text.*short \(the file is too short.*leads, not findings/s);
});

test("nothing judgeable gives no groups", async () => {
  expect(await cluster([{ id: "a", source: "x = 1\n", language: "python" }])).toMatchObject({
    groups: [],
    files: [],
  });
});

test.each([
  [few, ["--groups", "13"], /13 is more than the 12 given files/],
  [few, ["--groups", "0"], /--groups: 0 is out of range/],
  [
    range(10_001).map((id) => ({ id: `${id}`, source: "x = 1", language: "python" })),
    [],
    /limit for clustering is 10,000/,
  ],
])("refusal %#", async (records, flags, cause) => {
  enter({ "q.jsonl": jsonLines(records) });
  expectRefusal(await ductus("cluster", "q.jsonl", ...flags), cause);
});

import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { buildPairs, metrics, recommender } from "../src/index.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { derivedSetSchema, pageSchema, type SetName, sets } from "../src/server/insights/sets/contract.ts";
import { recordsIn } from "./collect.fixture.ts";
import { startServer, type TestServer } from "./server.fixture.ts";
import { syntheticCorpus } from "./synthetic/corpus.fixture.ts";

const TASKS = 3;
/** 12 authors are "low" and 18 "high". One file has characters of several bytes, and one that some take for a line end. */
const records = syntheticCorpus({ authors: 30, tasks: TASKS }).map((each, _, all) => ({
  ...each,
  source: each === all[1] ? `${each.source}\n# größer \u2028 🙂\n` : each.source,
  attributes: {
    level: [...new Set(all.map(({ author }) => author))].indexOf(each.author) < 12 ? "low" : "high",
  },
}));

let server: TestServer;
let corpus: string;
beforeAll(async () => {
  server = await startServer({ threads: 1 });
  const source = await server.upload("c.jsonl", jsonLines(records));
  corpus = `/corpora/${(await server.post("/corpora", { name: "Class", source })).id}`;
});
afterAll(() => server.close());

/** Follows the pages to the end, holding each to its schema. */
// biome-ignore lint/suspicious/noExplicitAny: each test knows the rows that it asked for
async function allOf(set: SetName, query = ""): Promise<any[]> {
  const rows = [];
  for (let offset: number | undefined = 0; offset !== undefined; ) {
    const page = await server.get(`${corpus}/${set}?wait=100&limit=37&offset=${offset}&${query}`);
    expect(pageSchema.extend({ rows: z.array(sets[set].row) }).parse(page)).toEqual(page);
    rows.push(...page.rows);
    offset = page.next;
    if (offset === undefined) expect(rows.length).toBe(page.total);
  }
  return rows;
}

test("rows are paged, picked and trimmed, all from one job", async () => {
  expect(await allOf("rows")).toEqual(records);
  const { author, task } = records[40]!;
  expect(await allOf("rows", `task=${task}`)).toEqual(records.filter((each) => each.task === task));
  expect(await allOf("rows", `task=${task}&author=${author}`)).toEqual([records[40]]);
  expect(await allOf("rows", "author=nobody")).toEqual([]);
  const { rows, job } = await server.get(`${corpus}/rows?limit=1&omit=id,author&omit=source`);
  expect(Object.keys(rows[0])).toEqual(["task", "time", "language", "attributes"]);
  expect((await server.get(`${corpus}/rows?offset=90`)).rows).toEqual([]);
  expect((await server.get("/jobs?kind=derive")).jobs).toMatchObject([{ id: job, files: ["rows.jsonl"] }]);
  expect(derivedSetSchema.parse(await server.get(`/jobs/${job}/result`))).toMatchObject({
    rows: 90,
    skippedFiles: 0,
  });
  expect(await server.refusal("GET", `${corpus}/rows?omit=autor`)).toMatch(/^400 .*no field "autor"/);
  expect(await server.refusal("GET", `${corpus}/rows?limit=1001`)).toMatch(/^400 limit/);
});

test("the sets are those of the command line", async () => {
  enter({ "c.jsonl": jsonLines(records) });
  const options = { corpus: ["c.jsonl"], threads: 1, seed: 7 };
  const { results } = await metrics({ inputs: ["c.jsonl"], threads: 1 });
  expect(results).toMatchObject((await allOf("metrics")).map(({ id, metrics }) => ({ id, ...metrics })));
  await buildPairs({ ...options, output: "pairs.jsonl", minSimilarity: 0.2, threshold: 0.42 });
  expect(await allOf("transformation", "seed=7&minSimilarity=0.2&threshold=0.42")).toEqual(
    recordsIn("pairs.jsonl"),
  );
  await recommender({ ...options, export: "labels.jsonl", thesis: true });
  expect(await allOf("recommender", "seed=7&thesis=true")).toEqual(recordsIn("labels.jsonl"));
  const { job } = await server.get(`${corpus}/recommender?seed=7&thesis=true`);
  const whole = await server.request("GET", `/jobs/${job}/files/rows.jsonl`);
  expect(await whole.text()).toBe(readFileSync("labels.jsonl", "utf8"));
});

test("a balanced sample has equal groups, also within the thesis's verdicts", async () => {
  const query = "by=Level&group=junior=low&balance=matched&stratify=compliant";
  const started = await server.request("GET", `${corpus}/balanced?wait=0&${query}`);
  expect([started.status, (await started.json()).kind]).toEqual([202, "derive"]);
  const rows = await allOf("balanced", query);
  const verdictsOf = (group: string) =>
    rows.flatMap((row) => (row.group === group ? row.metrics.compliant : [])).sort();
  expect(rows.length).toBeGreaterThan(40);
  expect(verdictsOf("junior")).toEqual(verdictsOf("high"));
  expect(rows.every(({ group, attributes }) => (group === "junior") === (attributes.level === "low"))).toBe(
    true,
  );
});

test("a set that cannot be made says why, and leaves no job", async () => {
  const { total } = await server.get("/jobs");
  expect(await server.refusal("GET", `${corpus}/balanced?by=rank&wait=100`)).toMatch(
    /^400 .*no attribute "rank".*level/s,
  );
  expect(await server.refusal("GET", `${corpus}/balanced?by=level&labels=table.csv`)).toMatch(/^400 labels/);
  expect((await server.get("/jobs")).total).toBe(total);
  const { paths } = await server.get("/openapi.json");
  expect(paths["/corpora/{id}/balanced"].get.parameters).toContainEqual(
    expect.objectContaining({ name: "by", required: true }),
  );
});

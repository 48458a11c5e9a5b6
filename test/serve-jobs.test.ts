import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { detectResultSchema } from "../src/attribution/operations/detect.declaration.ts";
import { explainResultSchema } from "../src/attribution/operations/explain.declaration.ts";
import { verifyResultSchema } from "../src/attribution/operations/verify.declaration.ts";
import { attribute } from "../src/index.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { evaluateResultSchema } from "../src/research/operations/evaluate/evaluate.declaration.ts";
import { studyResultSchema } from "../src/research/operations/study/study.declaration.ts";
import { corpusSchema } from "../src/server/contract/corpora.ts";
import { modelSchema } from "../src/server/contract/models.ts";
import { shipped } from "../src/server/shipped.ts";
import { few } from "./corpora.fixture.ts";
import { startServer, type TestServer } from "./server.fixture.ts";
import { machineWork, peopleWork } from "./synthetic/machines.fixture.ts";

const HTML_NAME = '<img src=x onerror="alert(1)">.py';
const anagrams = readFileSync(shipped("examples/questioned/anagrams.py"), "utf8");

let server: TestServer;
let corpus: string;
let model: string;

const addCorpus = async (name: string, source: object) =>
  corpusSchema.parse(await server.post("/corpora?wait=100", { name, source }));
const download = async (path: string) => Buffer.from(await (await server.request("GET", path)).arrayBuffer());

beforeAll(async () => {
  server = await startServer({ threads: 1 });
  corpus = (await addCorpus("Birds / 2026", { example: "known" })).id;
  model = (await server.run("/train", { corpus })).job.model!;
});
afterAll(() => server.close());

test("a corpus and its model say what they hold", async () => {
  expect(await server.get("/corpora")).toMatchObject([
    { summary: { documents: 160, authors: 20, languages: ["python"] }, derived: { models: 1, jobs: 1 } },
  ]);
  expect(modelSchema.parse(await server.get(`/models/${model}`))).toMatchObject({
    name: "Birds / 2026",
    kind: "authors",
    corpus,
    summary: { authors: 20, documents: 160 },
  });
});

test("pasted files are attributed as the library does with the downloaded model, and then explained", async () => {
  const pasted = { [HTML_NAME]: anagrams, "hello.py": "print(1)\n" };
  const files = Object.entries(pasted).map(([name, source]) => ({ name, source }));
  const { job, result } = await server.run("/attribute", { model, inputs: { files } });
  enter({ ...pasted, "model.ductus": await download(`/models/${model}/file`) });
  expect(result).toEqual(await attribute({ model: "model.ductus", inputs: Object.keys(pasted) }));
  expect(result.results[0]).toMatchObject({ id: HTML_NAME, author: "heron" });
  expect(JSON.stringify(job)).not.toContain("print");

  const explained = await server.run("/explain", { model, file: job.request.inputs, document: HTML_NAME });
  const { attribution, nearest } = explainResultSchema.parse(explained.result);
  expect([attribution.id, nearest.source.shown]).toEqual([HTML_NAME, true]);
});

test("verify takes one author of a corpus as the known one", async () => {
  const asked = {
    known: { corpus },
    author: "heron",
    inputs: { example: "questioned/anagrams.py" },
    background: { corpus },
  };
  const { verdict, known, ledger } = verifyResultSchema.parse((await server.run("/verify", asked)).result);
  expect(verdict).toBe("same-author");
  expect(ledger.map(({ status }) => status)).toEqual(Array(161).fill("used"));
  expect(known.map(({ id }) => id.split("/")[1])).toEqual(Array(8).fill("heron"));
  const misspelt = await server.ended(
    await server.post("/verify", { ...asked, author: "herron", background: { model } }),
  );
  expect(misspelt.error).toBe('--author: known has no author "herron".\nDid you mean heron?');
  expect(await server.refusal("GET", `/jobs/${misspelt.id}/result`)).toMatch(
    /^409 The job failed.\n--author/,
  );
});

test("a model file is imported, and anything else is refused by its own name", async () => {
  const source = await server.upload("birds.ductus", await download(`/models/${model}/file`));
  const { job } = await server.run("/models", { name: "Copy", source });
  await server.delete(`/jobs/${job.id}`);
  expect(await download(`/models/${job.model}/file`)).toHaveLength(
    (await server.get(`/models/${model}`)).bytes,
  );
  await server.delete(`/models/${job.model}`);
  const wrong = await server.post("/models?wait=100", { name: "No", source: { example: "course/lab1.zip" } });
  expect(wrong.error).toMatch(/^lab1.zip is not a ductus model/);
  expect(await server.get("/models")).toHaveLength(1);
});

test("a detector detects, and serves nothing else", async () => {
  const records = jsonLines([...peopleWork("people", 40), ...machineWork("machines", 40)]);
  const sides = await addCorpus("Sides", await server.upload("sides.jsonl", records));
  const detector = (await server.run("/train", { corpus: sides.id })).job.model;
  const inputs = await server.upload("new.jsonl", jsonLines(machineWork("new", 1)));
  const human = await server.upload("ours.jsonl", jsonLines(peopleWork("ours", 120)));
  const { result } = await server.run("/detect", { model: detector, inputs, human });
  expect(detectResultSchema.parse(result).results[0]!.verdict).toBe("machine");
  expect(await server.refusal("POST", "/attribute", { model: detector, inputs })).toMatch(
    /^400 .*"detector"/,
  );
  expect(await server.delete(`/corpora/${sides.id}`)).toEqual({ models: 1, jobs: 3 });
});

test("a study keeps its model, which is known for one when it is imported", async () => {
  const { id } = await addCorpus("Years", { example: "groups.jsonl" });
  const { job, result } = await server.run("/study", {
    corpus: id,
    by: "year",
    folds: 2,
    permutations: 19,
    save: true,
  });
  expect(studyResultSchema.parse(result)).toMatchObject({ attribute: "year", output: "model.ductus" });
  const source = await server.upload("year.ductus", await download(`/models/${job.model}/file`));
  const expected = { kind: "study", attribute: "year" };
  expect((await server.run("/models", { name: "Copy", source })).result).toMatchObject(expected);
  expect(await server.get(`/models/${job.model}`)).toMatchObject({
    ...expected,
    name: "Study Years by year",
  });
});

test("an evaluation keeps its report and tables", async () => {
  const { id } = await addCorpus("Few", await server.upload("few.jsonl", jsonLines(few)));
  const { job, result } = await server.run("/evaluate", { corpus: id, folds: 2, name: "Two folds" });
  expect(evaluateResultSchema.parse(result)).toMatchObject({ folds: 2, documents: few.length });
  expect(job.title).toBe("Two folds");
  expect(job.files).toEqual(expect.arrayContaining(["report.html", expect.stringMatching(/\.csv$/)]));
  expect(await server.refusal("GET", `/jobs/${job.id}/files/..%2F..%2Fworkspace.db`)).toMatch(/^404/);
});

test("a long job shows progress, holds up no short one, and is cancelled, running or waiting", async () => {
  const running = await server.post("/evaluate", { corpus, repeats: 1000 });
  const waiting = await server.post("/train", { corpus });
  await vi.waitFor(
    async () => expect((await server.get(`/jobs/${running.id}`)).progress?.total).toBeGreaterThan(0),
    {
      timeout: 100_000,
    },
  );
  await server.run("/attribute", { model, inputs: { example: "questioned" } });
  expect(await server.get("/jobs?state=queued")).toMatchObject({ total: 1, jobs: [{ id: waiting.id }] });
  const watched = server.ended(running);
  for (const { id } of [waiting, running])
    expect((await server.post(`/jobs/${id}/cancel`)).state).toBe("cancelled");
  expect((await watched).state).toBe("cancelled");
  expect((await server.get("/jobs?state=running")).total).toBe(0);
});

test("the OpenAPI document is whole: every reference resolves, and every route has a summary", async () => {
  const document = await server.get("/openapi.json");
  const references = [...JSON.stringify(document).matchAll(/"#\/components\/schemas\/(\w+)"/g)];
  expect(references.map(([, name]) => name)).toContain("AttributeResult");
  for (const [, name] of references) expect(document.components.schemas, name).toHaveProperty(name!);
  for (const route of Object.values<object>(document.paths).flatMap(Object.values))
    expect(route.summary).toMatch(/^[A-Z]/);
});

import "./clock.fixture.ts";
import { expect, test, vi } from "vitest";
import { range } from "../src/core/lists.ts";
import { collectCodeforces } from "../src/index.ts";
import { enter, jsonLines, skippedIn } from "../src/platform/intake/files.fixture.ts";
import { readCorpus } from "../src/platform/intake/read.ts";
import { hintsIn } from "../src/research/collectors/codeforces/hints.ts";
import type { CollectCodeforcesOptions } from "../src/research/operations/collect/codeforces.declaration.ts";
import { collectCodeforcesResultSchema } from "../src/research/operations/collect/result.ts";
import { recordsIn } from "./collect.fixture.ts";
import { spawned } from "./command.fixture.ts";
import { type Canned, codeforces, failed, gapsBetween, mockService, submission } from "./services.fixture.ts";

const HERON = {
  handle: "Heron",
  firstName: "Private",
  email: "heron@example.edu",
  rank: "expert",
  rating: 1700,
  maxRank: "candidate master",
  maxRating: 1950,
  country: "Viet Nam",
};
const STANDING = {
  rank: "expert",
  rating: "1700",
  maxRank: "candidate master",
  maxRating: "1950",
  country: "Viet Nam",
};
const USERS = { heron: HERON, old_heron: HERON, wren: { handle: "wren" } };
const program = (n: number) => `int main() { return ${n}; }\n`;

async function collect(endpoint: string, options: Partial<CollectCodeforcesOptions> = {}) {
  const result = await collectCodeforces({ endpoint, sources: ["held"], output: "out.jsonl", ...options });
  return {
    ...result,
    records: recordsIn(result.output),
    skipped: skippedIn({ documents: [], ledger: result.ledger }),
  };
}

function hold(...paths: string[]) {
  enter(Object.fromEntries(paths.map((path, n) => [`held/${path}`, program(n)])));
}

test("standing and problem are joined to each source, at one call in two seconds", async () => {
  hold(
    "heron/100000001.txt",
    "heron/100000002.cpp",
    "heron/100000009.cpp",
    "old_heron/1459_b.cpp",
    "wren/9999Z.cpp",
    "ghost/a.cpp",
    "Ana Ruiz/a.cpp",
  );
  const { url, calls } = await mockService(
    codeforces(USERS, [submission(100000001, "Heron"), submission(100000002, "Heron", "wren")]),
  );
  const { records, skipped, ledger, authors } = await collect(url);
  const [id, problem] = [
    expect.stringMatching(/^codeforces\/[0-9a-f]{16}\/[^/]+$/),
    { problemName: "Synthetic Walk", problemRating: "1300" },
  ];
  expect(records).toEqual([
    {
      id,
      author: "Heron",
      task: "1459B",
      time: "2020-12-19T14:13:43.000Z",
      language: "cpp",
      attributes: { ...STANDING, ...problem, submission: "100000001", verdict: "OK" },
      source: program(0),
    },
    { id, author: "Heron", language: "cpp", attributes: STANDING, source: program(2) },
    {
      id,
      author: "Heron",
      task: "1459B",
      language: "cpp",
      attributes: { ...STANDING, ...problem },
      source: program(3),
    },
    { id, author: "wren", language: "cpp", attributes: {}, source: program(4) },
  ]);
  expect(authors).toBe(2);
  expect(skipped).toEqual({
    "held/Ana Ruiz/a.cpp": "its author is not a Codeforces handle",
    "held/ghost/a.cpp": "Codeforces knows no such handle",
    "held/heron/100000002.cpp": expect.stringMatching(/team/),
  });
  expect(ledger.map(({ reason }) => reason).join()).toMatch(
    /100000009 is not among.*9999Z is not in the problem set/,
  );
  expect(Math.min(...gapsBetween(calls))).toBeGreaterThanOrEqual(2000);
  expect(
    calls.filter(({ url, body }) => url.searchParams.get("lang") !== "en" || body || /ruiz/i.test(url.href)),
  ).toEqual([]);
  expect((await readCorpus(["out.jsonl"])).documents[0]!.attributes).toMatchObject(STANDING);
});

test("a table's own columns are kept, unless Codeforces knows better", async () => {
  enter({
    "held/t.csv": "Handle;File;Submission ID;Country;Club\nHERON;a.cpp;77;Peru;north\nwren;b.cpp;;Peru;\n",
    "held/a.cpp": program(1),
    "held/b.cpp": program(2),
  });
  const { url } = await mockService(codeforces(USERS, [submission(77, "Heron")]));
  const [heron, wren] = (await collect(`${url}/api/`)).records;
  expect(heron).toMatchObject({ task: "1459B", attributes: { country: "Viet Nam", Club: "north" } });
  expect([heron.attributes.Country, wren.attributes.Country]).toEqual([undefined, "Peru"]);
});

test("with a contest, the submission tells the author, and paging stops at the oldest that is wanted", async () => {
  hold("100024000.cpp", "100012000.cpp", "200000000.cpp", "main.cpp");
  const all = range(25_000).map((n) => submission(100_000_000 + n, n === 12_000 ? "wren" : "Heron"));
  const { url, calls } = await mockService(codeforces(USERS, all));
  const { records, skipped } = await collect(url, { contests: [1459] });
  expect(records.map(({ author, source }) => [author, source])).toEqual([
    ["wren", program(1)],
    ["Heron", program(0)],
  ]);
  expect(Object.values(skipped)).toEqual([
    "not a submission to the contests given",
    "has no submission number",
  ]);
  expect(calls.map(({ url }) => url.searchParams.get("from"))).toEqual(["1", "10001", null]);
  await expect(collect(url, { contests: [5] })).rejects.toThrow(/--contest 5.*not found/);
  await expect(collect(url, { contests: ["1459&x"] })).rejects.toThrow(/not a contest's number/);
});

test("many handles go in batches by length, which are halved after a 414", async () => {
  const handles = range(400).map((n) => `synthetic_handle_${n}`);
  enter({ "held.jsonl": jsonLines(handles.map((author, n) => ({ author, source: program(n) }))) });
  const users = Object.fromEntries(handles.map((handle, rating) => [handle, { handle, rating }]));
  const { url, calls } = await mockService(
    ({ url }) => (url.href.length > 3000 ? { status: 414, body: "<html>" } : undefined),
    codeforces(users),
  );
  const { records } = await collect(url, { sources: ["held.jsonl"] });
  expect(records.map(({ author, attributes }) => [author, attributes.rating])).toEqual(
    handles.map((handle, n) => [handle, String(n)]),
  );
  expect(Math.max(...calls.map(({ url }) => url.href.length))).toBeLessThan(4200);
  expect(calls).toHaveLength(7);
});

test("the call limit and outages are waited out, and an empty list is no error", async () => {
  hold("heron/1459B.cpp", "wren/100000001.cpp");
  const answers: Canned[] = [
    failed("Call limit exceeded", 503),
    failed("Call limit exceeded", 200),
    { status: 502, body: "<html>" },
    "drop",
  ];
  const { url, calls } = await mockService(() => answers.shift(), codeforces(USERS));
  expect(await collect(url)).toMatchObject({ written: 2, failed: 0 });
  expect(Math.min(...gapsBetween(calls))).toBeGreaterThanOrEqual(2000);
  const walled = await mockService(() => ({ status: 403, body: "<html>Checking your browser" }));
  await expect(collect(walled.url, { output: "b.jsonl" })).rejects.toThrow(/open to programs/);
  expect(walled.calls).toHaveLength(1);
});

test("a later run asks only about what is missing, even from another folder and beside its output", async () => {
  hold("heron/100000001.cpp", "wren/100000002.cpp");
  let down = true;
  const { url, calls } = await mockService(
    ({ url }) =>
      down && url.searchParams.get("handle") === "wren" ? failed("Internal Server Error", 500) : undefined,
    codeforces(USERS, [submission(100000001, "Heron"), submission(100000002, "wren")]),
  );
  expect(await collect(url, { output: "held/out.jsonl" })).toMatchObject({ written: 1, failed: 1 });
  [down, calls.length] = [false, 0];
  process.chdir("held");
  expect(await collect(url, { sources: ["."] })).toMatchObject({ written: 1, earlier: 1, failed: 0 });
  expect(await collect(url, { sources: ["."] })).toMatchObject({ written: 0, earlier: 2 });
  expect(calls.map(({ url }) => url.searchParams.get("handles") ?? url.searchParams.get("handle"))).toEqual([
    "wren",
    "wren",
  ]);
});

test.each([
  ["heron/1459B - Walk.cpp", { problem: "1459B" }],
  ["heron/1459/b2.cpp", { problem: "1459B2" }],
  ["heron/CF1459-B_101778306.cpp", { problem: "1459B", submission: 101778306 }],
  ["heron/lab2a.cpp", {}],
  ["heron/2sat.cpp", {}],
  ["1459B.jsonl:3", {}],
])("the name %s tells %o", (id, clues) => {
  expect(hintsIn({ id, source: "", language: "cpp" })).toEqual(clues);
});

test("the command keeps the real two seconds", async () => {
  vi.useRealTimers();
  hold("100000001.cpp");
  const { url, calls } = await mockService(codeforces(USERS, [submission(100000001, "Heron")]));
  const { stdout } = await spawned(
    "collect",
    "codeforces",
    "held",
    "--contest",
    "1459",
    "--endpoint",
    url,
    "-o",
    "out.jsonl",
    "--json",
  );
  expect(collectCodeforcesResultSchema.parse(JSON.parse(stdout))).toMatchObject({ written: 1, authors: 1 });
  expect(gapsBetween(calls)[0]).toBeGreaterThanOrEqual(2000);
});

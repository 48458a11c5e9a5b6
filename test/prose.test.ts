import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { range, sum } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { ductus as defaultMethod } from "../src/style/methods/ductus.ts";
import { withProse } from "../src/style/methods/with-prose.ts";
import { attribute, ductus, enrol, forget, train, verify } from "./command.fixture.ts";
import { syntheticCorpus } from "./synthetic/corpus.fixture.ts";

const WORDS = range(300).map((at) =>
  [at % 20, Math.floor(at / 20)].map((letter) => `${"bcdfghjklmnpqrstvwxz"[letter]}o`).join(""),
);

/** Half of its words are from the author's 15 favourites. */
function essay(author: string, topic: string): string {
  const favourites = new Random(1, author).shuffled(WORDS).slice(0, 15);
  const random = new Random(1, author + topic);
  const word = (at) => (at % 2 ? favourites[random.below(15)] : WORDS[random.below(300)]);
  return range(3)
    .map(() => `${range(40).map(word).join(" ")}.`)
    .join("\n\n");
}

const CODE = range(8)
  .map((step) => `total = total + ${step}\n`)
  .join("");
const post = (author: string, topic: string) => ({
  id: `${author}-${topic}`,
  author,
  language: "markdown",
  source: `${essay(author, topic)}\n\n\`\`\`python\n${CODE}\`\`\`\n\nThe end.\n`,
});
const postsBy = (author: string) => range(6).map((topic) => post(author, `t${topic}`));
const blog = range(24).flatMap((author) => postsBy(`a${author}`));
const course = syntheticCorpus({ authors: 12, tasks: 6 }).map((file) => ({
  ...file,
  prose: essay(file.author, file.task),
}));
const models: Record<string, Buffer> = {};

beforeAll(async () => {
  for (const [name, records] of Object.entries({ blog, course })) {
    enter({ "c.jsonl": jsonLines(records) });
    await train("c.jsonl", "-o", "m.ductus");
    models[name] = readFileSync("m.ductus");
  }
});

test("the default method stays as it is for code, with or without a little prose", () => {
  const code = syntheticCorpus({ authors: 4, tasks: 5 });
  expect(withProse(defaultMethod, code)).toBe(defaultMethod);
  expect(withProse(defaultMethod, [...code, blog[0]])).toBe(defaultMethod);
  expect(() => withProse(defaultMethod, code, "prose")).toThrow("No document has any prose");
  for (const half of ["prose", "code"] as const)
    expect(withProse(defaultMethod, blog, half).views.map(({ portion }) => portion)).toEqual(
      Array(4).fill(half),
    );
});

test("prose alone is judged, and code alone is declined where it says nothing", async () => {
  const later = post("a3", "later");
  const questioned = [
    later,
    { ...later, id: "prose", source: essay("a3", "later") },
    { ...later, id: "code", source: `\`\`\`python\n${CODE}\`\`\`\n` },
  ];
  enter({ "m.ductus": models.blog, "q.jsonl": jsonLines(questioned) });
  const { results } = await attribute("m.ductus", "q.jsonl");
  expect(Object.fromEntries(results.map((result) => [result.id, result]))).toMatchObject({
    [later.id]: { verdict: "attributed", author: "a3" },
    prose: { verdict: "attributed", author: "a3" },
    code: { verdict: "not-enough-evidence", reason: expect.stringContaining("code alone says too little") },
  });
});

test("a report without its code is judged against reports that came with code", async () => {
  const { author } = course[0];
  enter({
    "m.ductus": models.course,
    "q.jsonl": jsonLines([{ id: "q", language: "prose", source: essay(author, "later") }]),
  });
  const [{ candidates, reason = "" }] = (await attribute("m.ductus", "q.jsonl")).results;
  expect(candidates[0]).toMatchObject({ author, score: expect.closeTo(1, 0) });
  expect(reason).not.toMatch(/language|token/);
});

test.each([
  ["blog", post("a3", "later")],
  ["course", { ...course[0], prose: essay(course[0].author, "later") }],
])("in the %s, the lines' weights add up over prose and code", async (name, record) => {
  const known = name === "blog" ? blog : course;
  enter({ "m.ductus": models[name], "q.jsonl": jsonLines([record]), "c.jsonl": jsonLines(known) });
  const { stdout } = await ductus("explain", "m.ductus", "q.jsonl", "--corpus", "c.jsonl", "--json");
  const { lines, lead, overlap, nearest } = JSON.parse(stdout);
  expect(sum(lines.map(({ weight }) => weight))).toBeCloseTo(lead, 2);
  expect(sum(lines.map(({ weight, prose }) => (prose ? weight : 0)))).toBeGreaterThan(0.1);
  expect(lines.filter(({ text, prose }) => prose && text.includes("="))).toEqual([]);
  expect([overlap.searched, nearest.source.shown]).toEqual([known.length, true]);
});

test("verify learns prose from a background corpus", async () => {
  enter({
    "c.jsonl": jsonLines(blog),
    "k.jsonl": jsonLines(postsBy("new")),
    "same.jsonl": jsonLines([post("new", "later")]),
    "other.jsonl": jsonLines([post("other", "later")]),
  });
  const weigh = (file) => verify("--known", "k.jsonl", "--background", "c.jsonl", file);
  expect(await weigh("same.jsonl")).toMatchObject({ verdict: "same-author", proseShare: expect.closeTo(1) });
  expect((await weigh("other.jsonl")).log10Lr).toBeLessThan(0);
});

test("authors are enrolled, clustered and forgotten by their prose", async () => {
  enter({
    "m.ductus": models.blog,
    "k.jsonl": jsonLines([...postsBy("new"), ...postsBy("newer")]),
    "q.jsonl": jsonLines([post("new", "later")]),
  });
  const best = async () => (await attribute("m.ductus", "q.jsonl")).results[0].candidates[0].author;
  await enrol("m.ductus", "k.jsonl");
  expect(await best()).toBe("new");
  const { stdout } = await ductus("cluster", "k.jsonl", "--model", "m.ductus", "--groups", "2", "--json");
  expect(JSON.parse(stdout).agreement.f1).toBeGreaterThan(0.8);
  await forget("m.ductus", "new");
  expect(await best()).not.toBe("new");
});

import { readFileSync } from "node:fs";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { attribute, ductus, evaluate, expectRefusal, train } from "./command.fixture.ts";
import { authorName, syntheticCorpus } from "./synthetic/corpus.fixture.ts";
import { syntheticPosts } from "./synthetic/posts.fixture.ts";

const HOSTILE = '"><img src=x>';
const posts = syntheticPosts({ authors: 3, tasks: 10 }).map((each) => ({
  ...each,
  author: each.author === authorName(0) ? HOSTILE : each.author,
}));
const METHOD = ["--method", "multimodal"];
const files = {
  "posts.jsonl": jsonLines(posts),
  "code.jsonl": jsonLines(syntheticCorpus({ authors: 3, tasks: 4 })),
};

test("evaluate sets fused, prose and code side by side, with their analyses", async () => {
  enter(files);
  const flags = "--folds 2 --analyses sparsity,documents,clouds --html r.html".split(" ");
  const { contenders, analyses } = await evaluate("posts.jsonl", ...METHOD, ...flags);
  expect(contenders.map(({ side }) => side.modality)).toEqual(["fused", "prose", "code"]);
  for (const { accuracy } of contenders) expect(accuracy).toBeGreaterThan(0.7);
  expect([contenders[1].kept.code, contenders[2].kept.prose]).toEqual([0, 0]);
  expect(analyses.sparsity.map(({ modality, rows }) => [modality, rows])).toEqual([
    ["prose", 15],
    ["code", 15],
  ]);
  expect(analyses.documents.points).toHaveLength(3 * 2 * 2);
  expect(analyses.clouds.shown.find(({ author }) => author === HOSTILE).words[0].word).toBe("river");
  const { document } = parseHTML(readFileSync("r.html", "utf8"));
  expect(document.querySelector("img")).toBeNull();
  expect([...document.querySelectorAll("svg text")].map((each) => each.textContent)).toContain("river");
});

test("a hybrid model is saved, and ranks documents that have either part or both", async () => {
  const [prose, code] = posts[0].source.split(/~~~\w*\n/);
  const learned = jsonLines(posts.slice(1));
  enter({ "posts.jsonl": learned, "q/both.md": posts[0].source, "q/prose.md": prose, "q/code.cpp": code });
  await train("posts.jsonl", ...METHOD, "--fusion", "hybrid", "-o", "m.ductus");
  const { results } = await attribute("m.ductus", "q");
  expect(results.map(({ candidates }) => candidates[0].author)).toEqual([HOSTILE, HOSTILE, HOSTILE]);
});

test("features writes one modality's selected columns", async () => {
  enter(files);
  await ductus("features", "posts.jsonl", ...METHOD, "--modality", "prose", "-o", "t.csv");
  const [headings] = readFileSync("t.csv", "utf8").split("\n");
  expect(headings).toContain("prose.prose-terms.tf.river");
  expect(headings).not.toContain("code.");
});

test("on code alone there is one contender, and no prose to ask for", async () => {
  enter(files);
  expect((await evaluate("code.jsonl", ...METHOD, "--folds", "2")).contenders).toHaveLength(1);
  expectRefusal(
    await ductus("evaluate", "code.jsonl", ...METHOD, "--modality", "prose"),
    /no document has any prose/,
  );
});

test("the default method is set side by side only when asked, or for a report", async () => {
  enter(files);
  const names = async (...flags) =>
    (await evaluate("posts.jsonl", "--folds", "2", "--analyses", "none", ...flags)).contenders.map(
      ({ name }) => name,
    );
  expect(await names()).toEqual(["ductus"]);
  expect(await names("--modality", "code")).toEqual(["ductus (code)"]);
  expect(await names("--html", "r.html")).toEqual(["ductus", "ductus (prose)", "ductus (code)"]);
});

test("the default method trains on one part where asked", async () => {
  enter(files);
  expect((await train("posts.jsonl", "--modality", "prose", "-o", "m.ductus")).method).toBe("ductus (prose)");
});

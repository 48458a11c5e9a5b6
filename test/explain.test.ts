import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { explainDocument } from "../src/attribution/explanation/explanation.ts";
import { explainResultSchema } from "../src/attribution/operations/explain.declaration.ts";
import { mean, range, sum } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { enter, type Files, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { loadModel } from "../src/platform/store/load-model.ts";
import { context } from "../src/platform/threads/context.fixture.ts";
import type { Model } from "../src/style/models/model.ts";
import { browserTest, inBrowser, MARKUP } from "./browser.fixture.ts";
import { attribute, ductus, expectRefusal, train } from "./command.fixture.ts";
import { few, known, later } from "./corpora.fixture.ts";

const { source, author } = later[0]!;
let bytes: Buffer;
let model: Model;

beforeAll(async () => {
  enter({ "c.jsonl": jsonLines(known) });
  await train("c.jsonl", "-o", "m.ductus");
  bytes = readFileSync("m.ductus");
  model = await loadModel("m.ductus");
});

function given(files: Files) {
  enter({ "m.ductus": bytes, "c.jsonl": jsonLines(known), "q.py": source, ...files });
}

async function explain(...flags: string[]) {
  const { status, stdout, stderr } = await ductus("explain", "m.ductus", "q.py", ...flags, "--json");
  expect(status, stderr).toBe(0);
  const result = explainResultSchema.parse(JSON.parse(stdout));
  expect(result).toEqual(JSON.parse(stdout));
  return result;
}

async function explainText(text: string, label?: number) {
  const document = { id: "q.py", language: "python", source: text };
  return (await explainDocument(model, document, { label }, context)).explanation;
}

const kinds = ({ cautions }) => cautions.map(({ kind }) => kind);

describe("the weights of lines", () => {
  test("add up to the lead, for any candidate and any ending", async () => {
    for (const [label, text] of [source, source.trimEnd(), `\n\n${source}\n\n`, "", "\n", "x"].entries()) {
      const { lines, lead } = await explainText(text, label);
      expect(sum(lines.map(({ weight }) => weight))).toBeCloseTo(lead, 2);
    }
  });

  test("are faithful: removing the top lines costs far more than removing random ones", async () => {
    const random = new Random(1, "test");
    const falls = { top: [], random: [] };
    for (const document of later) {
      const { lines, candidate } = await explainText(document.source);
      const visible = range(lines.length).filter((at) => lines[at].text.trim() !== "");
      const top = visible.toSorted((a, b) => lines[b].weight - lines[a].weight);
      for (const [name, order] of Object.entries({ top, random: random.shuffled(visible) })) {
        const removed = order.slice(0, Math.ceil(visible.length / 5));
        const rest = document.source.split("\n").filter((_, at) => !removed.includes(at));
        const after = await explainText(rest.join("\n"), model.authors.indexOf(candidate.author));
        falls[name].push(candidate.score - after.candidate.score);
      }
    }
    expect(mean(falls.top)).toBeGreaterThan(Math.max(0.05, 2.5 * mean(falls.random)));
  });
});

test("the verdict is that of attribute, and --author changes only the candidate", async () => {
  given({});
  const [attribution] = (await attribute("m.ductus", "q.py")).results;
  const [first, , third] = attribution.candidates;
  const best = await explain();
  expect(best).toMatchObject({ attribution, candidate: { author, rank: 1 }, nearest: { id: first.nearest } });
  expect(best.habits.for.length).toBeGreaterThan(2);
  expect(best.nearest.source).toEqual({ shown: false, reason: expect.stringContaining("--corpus") });
  const other = await explain("--author", third.author);
  expect(other).toMatchObject({
    attribution,
    candidate: { author: third.author, rank: 3 },
    rival: { author },
  });
  expect(other.lead).toBeCloseTo(third.score - first.score, 6);
});

describe("known source", () => {
  test("is found by hash, whatever its name and line ends", async () => {
    given(
      Object.fromEntries(known.map((each, at) => [`moved/${at}.py`, each.source.replaceAll("\n", "\r\n")])),
    );
    const { nearest, warnings } = await explain("--corpus", "moved");
    const original = known.find(({ id }) => id === nearest.id).source;
    expect(nearest.source.lines.map(({ text }) => text).join("\n")).toBe(original.replace(/\n$/, ""));
    expect(warnings).toEqual([]);
  });

  test("is not shown from a file that has changed", async () => {
    given({ "c.jsonl": jsonLines(known.map((each) => ({ ...each, source: `${each.source}#` }))) });
    const { nearest, overlap, warnings } = await explain("--corpus", "c.jsonl");
    expect(nearest.source).toEqual({ shown: false, reason: expect.stringContaining("SHA-256") });
    expect(overlap).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining("0 of the model's 80 known files")]);
  });
});

describe("a match that is not one of style", () => {
  test("a copy is named, even without a corpus", async () => {
    const { cautions } = await explainText(known[0].source);
    expect(cautions[0]).toMatchObject({ kind: "identical", message: expect.stringContaining(known[0].id) });
  });

  test("a near copy is suspected without a corpus", async () => {
    expect(kinds(await explainText(`${known[0].source}\npass\n`))).toContain("near-identical");
  });

  test("pasted blocks are found with a corpus, and the rest is judged without them", async () => {
    const pasted = known.filter((each) => each.author === author).slice(0, 4);
    const writer = later.at(-1);
    given({ "q.py": [...pasted, writer].map((each) => each.source).join("\n") });
    const result = await explain("--corpus", "c.jsonl");
    expect(result.candidate.author).toBe(author);
    expect(result.cautions[0].title).toBe("The match rests on a template or a copied block");
    expect(result.overlap.closest.author).toBe(author);
    expect(result.overlap.without.candidates[0].author).toBe(writer.author);
  });

  test("original work raises no such caution", async () => {
    given({});
    expect(
      kinds(await explain("--corpus", "c.jsonl")).filter((kind) => kind !== "machine-formatted"),
    ).toEqual([]);
  });

  test("regular spacing is put down to a possible formatter", async () => {
    expect(kinds(await explainText("a = f(b, c + 1)\n".repeat(20)))).toEqual(["machine-formatted"]);
  });
});

test("the terminal shows the verdict, marked lines and habits in words", async () => {
  given({});
  const { stdout } = await ductus("explain", "m.ductus", "q.py");
  expect(stdout).toContain(`${author} ranks first`);
  expect(stdout).toMatch(/^ {2}\+{4} +\d+ \| /m);
  expect(stdout).toMatch(/: \d+ of \d+ times here, \S+% in this author's files, \S+% in everyone else's/);
  expect(stdout).not.toContain("\uFFFD");
});

test("an empty file ranks nobody first", async () => {
  given({ "q.py": "" });
  const { stdout } = await ductus("explain", "m.ductus", "q.py");
  expect(stdout).toMatch(/the file is empty\n.*every author ties/);
});

test("a big file is weighed in full and listed in part", async () => {
  given({ "q.py": `${source}\n`.repeat(Math.ceil(300_000 / source.length)) });
  const { stdout, stderr } = await ductus("explain", "m.ductus", "q.py", "--html", "r.html");
  expect(stdout, stderr).toMatch(/The 30 heaviest of \d+,\d{3} lines/);
  expect(readFileSync("r.html", "utf8").match(/class="line /g)).toHaveLength(1000);
});

test("an unknown author and a file of several documents are refused", async () => {
  given({});
  expectRefusal(
    await ductus("explain", "m.ductus", "q.py", "--author", "Author-03"),
    /Did you mean author-03\?/,
  );
  expectRefusal(await ductus("explain", "m.ductus", "c.jsonl"), /holds 80 documents .* takes one/);
});

browserTest("the report shows both files, and names and source stay text", async () => {
  const marked = (each) => ({
    ...each,
    id: each.id + MARKUP,
    author: each.author + MARKUP,
    source: `# ${MARKUP}\n${each.source}`,
  });
  enter({ "c.jsonl": jsonLines(few.map(marked)) });
  writeFileSync("q.jsonl", jsonLines([marked(later[0])]));
  await train("c.jsonl", "-o", "m.ductus");
  const { status, stderr } = await ductus(
    "explain",
    "m.ductus",
    "q.jsonl",
    "--corpus",
    "c.jsonl",
    "--html",
    "r.html",
  );
  expect(status, stderr).toBe(0);
  await inBrowser("r.html", async (page) => {
    expect(await page.title()).toContain(MARKUP);
    expect(await page.locator("#questioned code").allTextContents()).toEqual(
      marked(later[0]).source.replace(/\n$/, "").split("\n"),
    );
    expect(await page.locator("#nearest h3").textContent()).toContain(author + MARKUP);
    expect(await page.locator("#nearest code").first().textContent()).toBe(`# ${MARKUP}`);
    const [left, right] = await Promise.all(
      ["#questioned", "#nearest"].map((id) => page.locator(id).boundingBox()),
    );
    expect(right.x).toBeGreaterThan(left.x + left.width);
    const shaded = page.locator("#questioned .shade4").first();
    expect(await shaded.evaluate((line) => getComputedStyle(line).backgroundColor)).toMatch(
      /^rgba\(31, 111, 178/,
    );
  });
});

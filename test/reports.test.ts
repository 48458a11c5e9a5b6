import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import type { Document } from "../src/core/document.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { browserTest, inBrowser, MARKUP } from "./browser.fixture.ts";
import { attribute, ductus, expectRefusal, train } from "./command.fixture.ts";
import { few, known, later } from "./corpora.fixture.ts";

const marked = (documents: readonly Document[]) =>
  documents.map((each) => ({
    ...each,
    id: MARKUP + each.id,
    author: MARKUP + each.author,
    task: MARKUP + each.task,
  }));
const short = { id: `${MARKUP}short`, source: "print(1)\n", language: "python" };
let model: Buffer;

beforeAll(async () => {
  enter({ "c.jsonl": jsonLines(marked(known)) });
  await train("c.jsonl", "-o", "m.ductus");
  model = readFileSync("m.ductus");
});

browserTest("attribute shows a few files in full, with probabilities only beside a name", async () => {
  enter({ "m.ductus": model, "q.jsonl": jsonLines([...marked(later.slice(0, 4)), short]) });
  const { results } = await attribute("m.ductus", "q.jsonl", "--html", "r.html", "--stranger-rate", "10%");
  expect(results.map(({ verdict }) => verdict)).toContain("attributed");
  await inBrowser("r.html", async (page) => {
    const cards = await page.locator("article").allTextContents();
    expect(cards).toHaveLength(5);
    for (const [index, result] of results.entries()) {
      expect(cards[index]).toContain(result.id);
      expect(cards[index]).toContain(result.candidates[0]!.nearest);
      expect(cards[index]!.includes("%")).toBe(result.verdict === "attributed");
      if (result.verdict === "attributed") expect(cards[index]).toContain(`Attributed to ${result.author}`);
    }
    expect(cards[4]).toContain("too short");
    expect(cards[4]).toContain(createHash("sha256").update(short.source).digest("hex"));
    expect(await page.locator(".finding").textContent()).toMatch(/in force: 10%.*in place of the model's 5%/);
    expect(await page.locator("footer").textContent()).toContain(
      createHash("sha256").update(model).digest("hex"),
    );
  });
});

browserTest("attribute gives each of many files one row, under its verdict", async () => {
  enter({ "m.ductus": model, "q.jsonl": jsonLines([...marked(later), short]) });
  const { results } = await attribute("m.ductus", "q.jsonl", "--html", "r.html");
  await inBrowser("r.html", async (page) => {
    const ids = await page.locator(".rows td:first-child").allTextContents();
    expect(ids.sort()).toEqual(results.map(({ id }) => id).sort());
    const unnamed = await page.locator(".rows", { hasNotText: "Attributed to" }).allTextContents();
    expect(unnamed.join()).toContain("too short");
    expect(unnamed.join()).not.toContain("%");
    expect(await page.locator(".finding strong").textContent()).toBe("Stranger rate in force: 5%");
  });
});

test("the report of an uncalibrated model promises no stranger rate", async () => {
  enter({ "c.jsonl": jsonLines(few) });
  await train("c.jsonl", "-o", "m.ductus");
  await attribute("m.ductus", "c.jsonl", "--html", "r.html");
  const page = readFileSync("r.html", "utf8");
  expect(page).toContain("not calibrated, so it names nobody");
  expect(page).not.toContain("in force");
});

browserTest("cluster draws every judged file, and its tooltips stay text", async () => {
  const files = marked(few);
  enter({ "q.jsonl": jsonLines([...files, short]) });
  expect((await ductus("cluster", "q.jsonl", "--html", "r.html", "--seed", "7")).status).toBe(0);
  await inBrowser("r.html", async (page) => {
    const tooltips = (await page.locator("svg circle title").allTextContents()).map((text) =>
      text.split("\n"),
    );
    expect(tooltips.map(([id, , author]) => [id, author]).sort()).toEqual(
      files.map(({ id, author }) => [id, `stated author: ${author}`]).sort(),
    );
    expect(await page.locator("main").textContent()).toMatch(
      /leads, not findings.*Not judged: 1 file.*too short/s,
    );
    expect(await page.locator("footer").textContent()).toContain("with seed 7");
  });
});

test.each([[["attribute", "m.ductus"]], [["cluster"]]])(
  "%j replaces a report but no other file",
  async (command) => {
    enter({ "m.ductus": model, "q.jsonl": jsonLines([short]), "mine.html": "<!doctype html><p>mine" });
    expectRefusal(await ductus(...command, "q.jsonl", "--html", "mine.html"), /not a ductus report/);
    expect(readFileSync("mine.html", "utf8")).toBe("<!doctype html><p>mine");
    for (const existed of [false, true]) {
      expect(existsSync("r.html")).toBe(existed);
      expect((await ductus(...command, "q.jsonl", "--html", "r.html")).status).toBe(0);
    }
  },
);

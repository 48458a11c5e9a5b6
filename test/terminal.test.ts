import { expect, test } from "vitest";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { attribute, ductus, expectRefusal, type Outcome } from "./command.fixture.ts";
import { few, later } from "./corpora.fixture.ts";

/** Clears the screen in two ways, sets the window's title, returns to the margin and reverses the text. */
const ESCAPES = "\x1b[2J\x9b2J\x1b]0;title\x07\r\u202E";
const marked = [...few, { ...later[0]!, author: "loner" }].map((each) => ({
  ...each,
  id: `${each.id}${ESCAPES}\nforged line`,
  author: `${each.author}${ESCAPES}`,
}));

function expectInert({ stdout, stderr }: Outcome): void {
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202E/u);
  expect(stdout + stderr).not.toMatch(/^forged line/m);
}

test("escapes in names are inert in warnings and results, and kept in JSON", async () => {
  enter({ "c.jsonl": jsonLines(marked), "q.jsonl": jsonLines(marked.slice(0, 1)) });
  const trained = await ductus("train", "c.jsonl", "-o", "m.ductus");
  expect(trained.stderr).toContain("loner");
  expectInert(trained);
  const attributed = await ductus("attribute", "m.ductus", "q.jsonl");
  expect(attributed.stdout).toContain("nearest author-01");
  expectInert(attributed);
  expect((await attribute("m.ductus", "q.jsonl")).results[0]!.id).toBe(marked[0]!.id);
});

test("escapes in names are inert in errors", async () => {
  enter({ "c.jsonl": jsonLines([...marked, marked[0]!]) });
  const outcome = await ductus("train", "c.jsonl", "-o", "m.ductus");
  expectRefusal(outcome, /author-01/);
  expectInert(outcome);
});

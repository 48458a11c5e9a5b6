import { expect, test } from "vitest";
import { audit } from "../src/index.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { auditResultSchema } from "../src/research/operations/audit.declaration.ts";
import { browserTest, inBrowser, MARKUP } from "./browser.fixture.ts";
import { ductus, expectRefusal } from "./command.fixture.ts";
import { known, later } from "./corpora.fixture.ts";

async function findingsOf(corpus, heldOut?, options = {}) {
  enter({ "c.jsonl": jsonLines(corpus), "t.jsonl": jsonLines(heldOut ?? []) });
  const { findings } = await audit({ corpus: ["c.jsonl"], test: heldOut && ["t.jsonl"], ...options });
  return Object.fromEntries(findings.map((finding) => [finding.kind, finding]));
}

const headed = (head, documents = known) =>
  documents.map((each, at) => ({
    ...each,
    source: `${head(each.author.replace(/\d/g, (d) => "abcdefghij"[d]).replace("-", ""), at)}\n${each.source}`,
  }));

test("a clean corpus raises no alarm", async () => {
  expect(Object.values(await findingsOf(known)).filter(({ severity }) => severity !== "low")).toEqual([]);
});

test.each([
  ["packages", (name, at) => `package org.${name}.part${at};`, "org.authorab"],
  ["identities", (name, at) => `# Created by ${name} on ${at}/1/2026.`, "authorab"],
  ["comments", (name, at) => `# ${name} was here, day ${at}`, "authorab was here, day 0"],
  [
    "templates",
    (name) => `import sys\nimport math\nLIMIT = 1000000\n${name} = sys.stdin`,
    "authorab = sys.stdin",
  ],
])("%s that name every author are found and measured", async (kind, head, text) => {
  const finding = (await findingsOf(headed(head)))[kind];
  expect(finding).toMatchObject({ severity: "high", figures: { Files: 80, Authors: 10 } });
  expect(finding.leak).toEqual({ tested: 80, answered: 80, right: 80, accuracy: 1, chance: 0.1 });
  expect(finding.examples[0]).toMatchObject({
    text: expect.stringContaining(text),
    authors: ["author-01"],
    fileCount: 8,
  });
});

test("a header that everyone has is no signature", async () => {
  const findings = await findingsOf(headed(() => "package org.course.lab;\n# Author: The Teacher"));
  expect([findings.packages, findings.identities]).toEqual([undefined, undefined]);
});

test("a signature that the held-out files lack is no leak", async () => {
  const { packages } = await findingsOf(
    headed((name) => `package ${name};`),
    later,
  );
  expect(packages).toMatchObject({ severity: "low", leak: { tested: 20, answered: 0 } });
});

test("copies across the split are counted, within and between authors", async () => {
  const copies = [known[0], known[8], known[16], { ...known[24], author: "author-01" }];
  const edited = [known[33], known[41]].map((each) => ({ ...each, source: `${each.source}done = 1\n` }));
  const findings = await findingsOf(known, [...copies, ...edited]);
  expect(findings.duplicates).toMatchObject({
    severity: "high",
    figures: {
      Files: 8,
      "Groups within one author": 3,
      "Groups between authors": 1,
      "Held out with a twin in training": 4,
    },
    leak: { tested: 6, answered: 4, right: 3 },
  });
  expect(findings["near-duplicates"].leak).toMatchObject({ right: 2 });
});

test("tasks of one author leak unless the split keeps them whole", async () => {
  const own = known.map((each, at) => ({ ...each, task: `${each.author} ${at % 2}` }));
  expect((await findingsOf(own)).tasks).toMatchObject({
    severity: "high",
    figures: { Tasks: 20 },
    leak: { accuracy: 1 },
  });
  expect((await findingsOf(own, undefined, { split: "by-task" })).tasks).toMatchObject({
    severity: "low",
    leak: { right: 0 },
  });
});

test("imbalance is measured by always naming the largest author", async () => {
  const { imbalance } = await findingsOf(
    known.map((each, at) => (at < 48 ? { ...each, author: "many" } : each)),
  );
  expect(imbalance).toMatchObject({ severity: "high", leak: { accuracy: 0.6, chance: 0.2 } });
});

test("the command prints a result that fits its schema, and words", async () => {
  enter({ "c.jsonl": jsonLines(headed((name) => `package ${name};`)) });
  const printed = JSON.parse((await ductus("audit", "c.jsonl", "--json")).stdout);
  expect(auditResultSchema.parse(printed)).toEqual(printed);
  expect((await ductus("audit", "c.jsonl")).stdout).toMatch(
    /HIGH: Package names.*100\.0% of 80 held-out files; chance is 10\.0%/s,
  );
});

test.each([
  ["--test t.jsonl --split by-task", /nothing to split/],
  ["--test t.jsonl", /same author names/],
  ["--split sideways", /no split "sideways"/],
])("audit %s is refused", async (flags, cause) => {
  enter({ "c.jsonl": jsonLines(known), "t.jsonl": jsonLines([{ ...known[0], author: "stranger" }]) });
  expectRefusal(await ductus("audit", "c.jsonl", ...flags.split(" ")), cause);
});

browserTest("the report shows names and source as text", async () => {
  const corpus = headed((name) => `a = 1\nb = 2\nc = 3\n${name} = '''${MARKUP}'''`).map((each) => ({
    ...each,
    id: MARKUP + each.id,
    author: MARKUP + each.author,
  }));
  enter({ "c.jsonl": jsonLines(corpus) });
  expect((await ductus("audit", "c.jsonl", "--html", "audit.html")).status).toBe(0);
  await inBrowser("audit.html", async (page) => {
    expect(await page.title()).toBe("Corpus audit · ductus");
    const cells = await page.locator("#templates tbody tr").first().locator("td").allTextContents();
    expect(cells).toEqual(Array(3).fill(expect.stringContaining(MARKUP)));
  });
});

import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { metrics } from "../src/index.ts";
import { metricsResultSchema } from "../src/insights/operations/metrics.declaration.ts";
import { enter, jsonLines, under, utf16 } from "../src/platform/intake/files.fixture.ts";
import { browserTest, inBrowser, MARKUP } from "./browser.fixture.ts";
import { ductus, expectRefusal } from "./command.fixture.ts";

/** A synthetic function with this many branches within one another. */
function nested(depth: number): string {
  const branches = Array.from({ length: depth }, (_, at) => `${" ".repeat(at + 1)}if a > ${at}:\n`).join("");
  return `def f(a):\n${branches}${" ".repeat(depth + 1)}return a + 1\n`;
}

const solutions = Object.fromEntries([1, 2, 4, 5, 9].map((depth) => [`${depth}.py`, nested(depth)]));

test("files are placed among the reference's solutions of their task", async () => {
  enter({ "mine.py": nested(3), ...under("others", solutions) });
  const result = await metrics({ inputs: ["mine.py", "others/9.py"], reference: ["others"], task: "t" });
  expect(metricsResultSchema.parse(result)).toEqual(result);
  expect(result.results).toMatchObject([
    { id: "mine.py", standing: { basis: "same-task", peers: 5, percentile: 60 }, overLimits: [] },
    {
      standing: { peers: 4, percentile: 0 },
      overLimits: [{ metric: "cognitive", value: 45 }, { metric: "nesting" }],
    },
  ]);
});

test("every file is accounted for", async () => {
  enter({
    "a.py": nested(1),
    "b.py": utf16(nested(1)),
    "broken.c": "int f() { if (a) b = ; }",
    "c.rb": "x = 1\n",
  });
  const { results, ledger } = await metrics({ inputs: ["a.py", "b.py", "broken.c", "c.rb"] });
  expect(results[1]).toEqual({ ...results[0], id: "b.py" });
  expect(results[2]).toMatchObject({ approximate: true, cyclomatic: 2, standing: null });
  expect(ledger.map(({ status }) => status)).toEqual(["used", "used", "used-with-errors", "skipped"]);
  await expect(metrics({ inputs: ["c.rb"] })).rejects.toThrow(/c\.rb: there are no metrics for ruby/);
});

test("thresholds name the files and functions that miss them", async () => {
  enter({ ...solutions, "none.py": "import os\n" });
  const { failures, warnings } = await metrics({
    inputs: ["."],
    task: "t",
    failUnder: { standing: 25 },
    failOver: { nesting: 5 },
  });
  expect(failures).toEqual([
    { id: "9.py", metric: "standing", value: 0, threshold: 25 },
    { id: "9.py", metric: "nesting", value: 9, threshold: 5, name: "f", line: 1 },
  ]);
  expect(warnings).toEqual(["1 file had no standing to test: none.py."]);
  await expect(metrics({ inputs: ["1.py"], failUnder: { standing: 25 } })).rejects.toThrow(
    /no file has a standing/,
  );
  await expect(metrics({ inputs: ["1.py"], failUnder: { quality: 50 } })).rejects.toThrow(/from 0 to 1,/);
  await expect(metrics({ inputs: ["1.py"], failOver: { size: 5 } as never })).rejects.toThrow(/Choose from/);
});

test("tables keep names as text, and replace only their like", async () => {
  enter({ "c.jsonl": jsonLines([{ id: "=1+1", language: "python", source: nested(2) }]), "own.csv": "id\n" });
  const options = { inputs: ["c.jsonl"], csv: "a.csv", functionsCsv: "b.csv" };
  await metrics(options);
  await metrics(options);
  const rows = (path: string) => parse(readFileSync(path), { bom: true, columns: true });
  expect(rows("a.csv")).toMatchObject([
    { id: "'=1+1", standing: "", loc: "4", cyclomatic: "3", compliant: "true" },
  ]);
  expect(rows("b.csv")).toMatchObject([{ name: "f", line: "1", endLine: "4", cognitive: "3" }]);
  await expect(metrics({ ...options, csv: "own.csv" })).rejects.toThrow(/left alone/);
});

test("the command leads with the limits for a lone file, and exits with 3 under a threshold", async () => {
  enter(solutions);
  const [passed, failed, refused] = await Promise.all([
    ductus("metrics", "9.py", "--fail-under", "0.3"),
    ductus("metrics", "9.py", "--fail-under", "0,9", "--json"),
    ductus("metrics", "9.py", "--fail-under", "high"),
  ]);
  expect(passed.status).toBe(0);
  expect(passed.stdout).toMatch(
    /^9\.py: 1 function over the usual limits\n {2}f, line 1: cognitive complexity 45 /,
  );
  expect(passed.stdout).toMatch(/--reference.*mostly\smeasure\slength/s);
  expect(failed.status).toBe(3);
  expect(JSON.parse(failed.stdout).failures).toHaveLength(1);
  expect(failed.stderr).toMatch(/9\.py: quality 0\.\d\d is under 0\.9/);
  expectRefusal(refused, /standing=25/);
});

browserTest("the report shows each file, distributions and scatter plots", async () => {
  const records = Object.entries(solutions).map(([id, source]) => ({
    id: MARKUP + id,
    source,
    language: "python",
    task: "t",
  }));
  enter({ "c.jsonl": jsonLines(records) });
  expect((await ductus("metrics", "c.jsonl", "--html", "r.html")).stdout).toMatch(
    /^Simpler than.*\n +100% +4 by task/,
  );
  await inBrowser(
    "r.html",
    async (page) => {
      const first = page.locator("main tbody tr").first();
      expect(await first.textContent()).toContain(`${MARKUP}9.py`);
      await page.getByRole("button", { name: "Nesting depth" }).first().click();
      expect(await first.textContent()).toContain(`${MARKUP}1.py`);
      // No file has a comment, so that metric has no correlation.
      expect(await page.locator("figure svg").count()).toBe(6 + 4);
      expect(await page.locator("circle").count()).toBe(4 * 5);
    },
    { scripts: 1 },
  );
});

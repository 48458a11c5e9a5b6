import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "vitest";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { browserTest, MARKUP } from "./browser.fixture.ts";
import { authorName, syntheticCorpus } from "./synthetic/corpus.fixture.ts";
import { renderTask } from "./synthetic/render.fixture.ts";
import { button, choose, drop, dropZone, expectSound, inApp, soon } from "./web.fixture.ts";

const KNOWN = resolve("examples/known");
const ANAGRAMS = resolve("examples/questioned/anagrams.py");

browserTest(
  "a corpus is trained on, pasted code is attributed with its lines shaded, and HTML stays text",
  () =>
    inApp(async (page, server) => {
      const author = authorName(3);
      const corpus = syntheticCorpus({ authors: 20, tasks: 8 });
      enter({
        "class.jsonl": jsonLines(
          corpus.map((each) => (each.author === author ? { ...each, author: MARKUP } : each)),
        ),
      });
      await page.getByRole("link", { name: "Attribute" }).click();
      await page.getByText("Train a model on known work first.").waitFor();
      await expectSound(page);
      await choose(dropZone(page, "Drop a corpus here"), "class.jsonl");
      await page.getByText("160 files by 20 authors, in python.").waitFor();
      await button(page, "Train a model").click();
      await page.getByText("Trained", { exact: true }).waitFor();

      await page
        .getByLabel("Code in question")
        .fill(`${renderTask({ author, task: "collatz" })}# ${MARKUP}\n`);
      await button(page, "Who wrote it?").click();
      await page.locator("#questioned .shade4").first().waitFor();
      expect(await page.locator(".finding strong").first().textContent()).toBe(`Attributed to ${MARKUP}`);
      expect(await page.locator("#questioned code").allTextContents()).toContain(`# ${MARKUP}`);
      expect(await page.locator("#nearest .line").count()).toBeGreaterThan(10);
      const shade = await page
        .locator("#questioned .shade4")
        .first()
        .evaluate((line) => getComputedStyle(line).backgroundColor);
      expect(shade).toMatch(/^rgba\(31, 111, 178/);
      await expectSound(page);

      await page.getByRole("link", { name: "← Attribute and verify" }).click();
      await button(page, /^Delete Who wrote/).click();
      await button(page.getByRole("dialog"), "Delete").click();
      await page.getByText("Earlier answers").waitFor({ state: "detached" });
      // The evidence quotes the code, so it must go with the answer.
      expect((await server.get("/jobs?kind=explain")).total).toBe(0);

      await page.getByRole("link", { name: "Library" }).click();
      await page.getByText("Tells authors apart").waitFor();
      await expectSound(page);
      await button(page, "Delete class").first().click();
      await page.getByText("with the 1 model").waitFor();
      await button(page.getByRole("dialog"), "Delete").click();
      await page.getByText("No model yet").waitFor();
    }),
);

browserTest("the example's files are named rightly or not at all, and each opens its evidence", () =>
  inApp(async (page) => {
    await page.getByRole("link", { name: "Attribute" }).click();
    await page.getByText("Whose styles are known?").waitFor();
    await button(page, "Try an example").click();
    await soon(() => page.locator(".file strong").allTextContents()).toEqual([
      "Attributed to heron",
      "Attributed to egret",
      expect.stringMatching(/Attributed to bittern|Not enough evidence/),
      "Not enough evidence",
      "None of these authors",
    ]);
    await expectSound(page);
    await page.getByRole("link", { name: /See the evidence on .*anagrams/ }).click();
    await page.getByText("Nearest file by heron").waitFor();
    expect(await page.locator("#questioned code").first().textContent()).toBe(
      readFileSync(ANAGRAMS, "utf8").split("\n")[0],
    );
  }),
);

browserTest("a dropped folder is a background, against which a file is one author's and not another's", () =>
  inApp(async (page) => {
    await page.getByRole("link", { name: "Attribute" }).click();
    await page.getByRole("link", { name: "Is it the same hand?" }).click();
    await page.getByText("Who else could have written it?").waitFor();
    await drop(dropZone(page, "Drop a corpus here"), [KNOWN]);
    await page.getByText("160 files by 20 authors").waitFor();
    await choose(dropZone(page, "Drop their known work here"), `${KNOWN}/heron`, /folder/);
    await choose(dropZone(page, "Or drop files here"), ANAGRAMS);
    await expectSound(page);
    await button(page, "Is it the same hand?").click();
    expect(await page.locator(".finding strong").textContent()).toMatch(/same author/i);
    await expectSound(page);

    await page.getByRole("link", { name: "← Attribute and verify" }).click();
    await page.getByLabel("Person").selectOption("wren");
    await button(page, "Is it the same hand?").click();
    expect(await page.locator(".finding strong").textContent()).toMatch(/different author/i);
  }),
);

import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { range } from "../src/core/lists.ts";
import { Random } from "../src/core/random.ts";
import { enter, jsonLines } from "../src/platform/intake/files.fixture.ts";
import { browserTest } from "./browser.fixture.ts";
import { attribute, ductus, expectRefusal, train } from "./command.fixture.ts";
import { startServer } from "./server.fixture.ts";
import { syntheticCorpus, syntheticDocument } from "./synthetic/corpus.fixture.ts";
import { button, drop, dropZone, inApp, soon } from "./web.fixture.ts";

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

const course = syntheticCorpus({ authors: 12, tasks: 6 }).map((file) => ({
  ...file,
  prose: essay(file.author, file.task),
}));
const REPORT = essay("author-02", "collatz");
const loose = {
  "lab.py": syntheticDocument({ author: "author-02", task: "collatz" }).source,
  "lab.md": REPORT,
  // Nothing in the header itself tells C++ from C.
  "list.h": range(12)
    .map((at) => `int item${at}(int index);\n`)
    .join(""),
  "list.cpp": '#include "list.h"\nint item0(int index) { return index; }\n',
};
let model: Buffer;

beforeAll(async () => {
  enter({ "c.jsonl": jsonLines(course) });
  await train("c.jsonl", "-o", "m.ductus");
  model = readFileSync("m.ductus");
});

test("explain gives attribute's verdict on each document of the same files", async () => {
  enter({ ...loose, "m.ductus": model });
  const names = Object.keys(loose);
  const { results } = await attribute("m.ductus", ...names);
  expect(results.map(({ id }) => id)).toEqual(["lab.py", "list.h", "list.cpp"]);
  expect(results[1].reason).toContain("cpp");
  const explained = async (...args: string[]) =>
    JSON.parse((await ductus("explain", "m.ductus", ...args, "--json")).stdout).attribution;
  for (const result of results) expect(await explained(...names, "--document", result.id)).toEqual(result);
  expect(await explained("lab.py", "lab.md")).toEqual(results[0]);
  expectRefusal(await ductus("explain", "m.ductus", ...names), /hold 3 documents.*--document/s);
});

test("the language of the known corpus does not change how the server reads the file to explain", async () => {
  const server = await startServer();
  const source = await server.upload("c.jsonl", jsonLines(course));
  const corpus = await server.post("/corpora", { name: "class", source, language: "python" });
  await server.done(corpus.reading);
  const { job } = await server.run("/train", { corpus: corpus.id });
  const file = await server.upload("answer", "total = total + 1\n".repeat(30));
  const { results } = (await server.run("/attribute", { model: job.model, inputs: file })).result;
  const { attribution, nearest } = (await server.run("/explain", { model: job.model, file })).result;
  expect(attribution).toEqual(results[0]);
  expect(nearest.source.shown).toBe(true);
  await server.close();
});

browserTest("the evidence on files that were dropped loose is of the reading that gave their verdict", () =>
  inApp(async (page, server) => {
    enter(loose);
    await server.run("/models", { name: "class", source: await server.upload("m.ductus", model) });
    await page.getByRole("link", { name: "Attribute" }).click();
    await page.getByText("Trained", { exact: true }).waitFor();
    await drop(
      dropZone(page, "Or drop files here"),
      Object.keys(loose).map((name) => `${process.cwd()}/${name}`),
    );
    await page.getByText("4 files", { exact: true }).waitFor();
    await button(page, "Who wrote it?").click();
    await soon(() => page.locator(".file strong").allTextContents()).toContain("Attributed to author-02");

    await page.getByRole("link", { name: "See the evidence on lab.py" }).click();
    await page.locator("#questioned").waitFor();
    expect(await page.locator(".finding strong").first().textContent()).toBe("Attributed to author-02");
    expect(await page.locator("#questioned").textContent()).toContain(REPORT.split("\n")[0]);

    await page.goBack();
    await page.getByRole("link", { name: "See the evidence on list.h" }).click();
    await soon(() => page.locator(".finding").first().textContent()).toContain("language, cpp");
  }),
);

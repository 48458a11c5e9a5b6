import { expect, test } from "vitest";
import { host } from "../../../platform/threads/context.fixture.ts";
import { extract } from "../extraction.ts";
import { codeFamilies, proseFamilies } from "./families.ts";

async function viewsOf(families, source, language = "markdown") {
  const names = families.map(({ name }) => name);
  return (await extract({ families: names, texts: [{ source, language }] }, host))[0].features;
}

const post = (prose, code) => `${prose}\n\n\`\`\`python\n${code}\n\`\`\`\n`;

test("each portion's views are blind to the other portion", async () => {
  const first = post("We add one.", "x = 1");
  expect(await viewsOf(proseFamilies, post("We add one.", "y+=2"))).toEqual(
    await viewsOf(proseFamilies, first),
  );
  expect(await viewsOf(codeFamilies, post("Look!", "x = 1"))).toEqual(await viewsOf(codeFamilies, first));
  expect((await viewsOf(proseFamilies, "x = 1  # one", "python")).map(({ length }) => length)).toEqual([
    0, 0, 0, 0,
  ]);
});

test("the frame keeps the grammar and drops the subject", async () => {
  const frame = (text) => viewsOf([{ name: "prose-frame" }], text, "prose");
  const keys = await frame("We are sorting 3 lists in Python.");
  expect(await frame("We are painting 12 boats in Lisbon.")).toEqual(keys);
  expect(await frame("We are sorting 3 lists with Python.")).not.toEqual(keys);
});

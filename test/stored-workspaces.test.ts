// The workspace was written by a release that called the verdict "not-flagged" "human". Never write it again.

import { parse } from "csv-parse/sync";
import { extract } from "tar";
import { expect, test } from "vitest";
import { detectResultSchema } from "../src/attribution/operations/detect.declaration.ts";
import { enter } from "../src/platform/intake/files.fixture.ts";
import { shipped } from "../src/server/shipped.ts";
import { browserTest } from "./browser.fixture.ts";
import { startServer } from "./server.fixture.ts";
import { inApp } from "./web.fixture.ts";

const workspace = "workspace-1-detector";
const VERDICTS = ["machine", "machine", "not-flagged", "not-flagged"];

async function unpack() {
  enter({});
  await extract({ file: shipped(`test/models/${workspace}.tar.gz`) });
}

test("a detector's stored verdicts have today's name in every result and download, at each start", async () => {
  await unpack();
  for (const _ of ["migrating", "migrated"]) {
    const server = await startServer({ workspace });
    const [detect] = (await server.get("/jobs?kind=detect")).jobs;
    const [screen] = (await server.get("/jobs?kind=screen")).jobs;
    const download = async ({ id }, name) =>
      (await server.request("GET", `/jobs/${id}/files/${name}`)).text();

    const { results } = detectResultSchema.parse(await server.get(`/jobs/${detect.id}/result`));
    expect(results.map(({ verdict }) => verdict).sort()).toEqual(VERDICTS);
    const { students } = await server.get(`/jobs/${screen.id}/result`);
    const verdicts = students.map(({ detection }) => detection.verdict);
    expect(verdicts.toSorted()).toEqual(VERDICTS);
    const overview = await server.get(`/jobs/${screen.id}/overview`);
    expect(overview.students.map(({ detection }) => detection.verdict)).toEqual(verdicts);
    for (const each of students)
      expect(await server.get(`/jobs/${screen.id}/student?name=${each.student}`)).toEqual(each);
    const rows = parse(await download(screen, "gradebook.csv"), { bom: true, columns: true });
    expect(rows.map(({ detector }) => detector)).toEqual(verdicts);
    for (const job of [detect, screen]) {
      const report = await download(job, "report.html");
      expect(report).toContain("Not flagged");
      expect(report).not.toMatch(/in line with|scores as the known-human/i);
    }
    await server.close();
  }
});

browserTest("the app shows them as not flagged", async () => {
  await unpack();
  await inApp(
    async (page) => {
      await page.getByRole("link", { name: "Attribute" }).click();
      await page.getByRole("link", { name: "Detect with detector" }).click();
      await page.getByRole("heading", { name: "2 Not flagged" }).waitFor();
      expect(await page.locator(".not-flagged").innerText()).toContain(
        "does not show that a person wrote it",
      );
    },
    { serve: { workspace } },
  );
});

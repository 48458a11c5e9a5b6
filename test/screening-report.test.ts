import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { transformSync } from "esbuild";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { GRADEBOOK_STARTS, gradebook } from "../src/courses/pages/gradebook.ts";
import { screeningReport } from "../src/courses/pages/report.tsx";
import { type Screening, screeningSchema } from "../src/courses/screening/schema.ts";
import { calibrationInWords, studentRatioInWords, summaryInWords } from "../src/courses/screening/wording.ts";
import { type Report, renderPage } from "../src/pages/page.tsx";
import { enter } from "../src/platform/intake/files.fixture.ts";
import { browserTest, inBrowser, MARKUP } from "./browser.fixture.ts";
import { allScreened, FORMATTER_NOTE, madeUpScreening, tooSmall, withCopy } from "./screenings.fixture.ts";

const course = madeUpScreening(24, 3);
const names = course.students.map(({ student }) => student);
const sortingSource = readFileSync("src/pages/sorting.ts", "utf8");

function pageOf(screening: Screening, changes: Partial<Report> = {}) {
  return renderPage(
    { ...screeningReport(screeningSchema.parse(screening)), ...changes },
    {
      version: "1.0.0",
      command: "ductus screen lab1.zip",
      inputs: [{ path: `${names[1]}/main.py`, sha256: "0".repeat(64) }],
      warnings: [`${names[2]} handed in twice.`],
      ledger: [],
    },
  );
}

function open(html: string, look: (page: Page) => Promise<void>, options = {}) {
  enter({});
  writeFileSync("r.html", html);
  return inBrowser("r.html", look, { scripts: 1, ...options });
}

const listed = (page: Page) => page.locator(".class td:first-child").allTextContents();
const heading = (page: Page, name: string) => page.locator(".class th").getByRole("button", { name });
const namesShown = async (page: Page) => {
  const text = await page.locator("body").innerText();
  return names.filter((name) => new RegExp(`${name}\\b`).test(text));
};

browserTest("the table sorts by every column, with mouse and keyboard", () =>
  open(pageOf(course), async (page) => {
    expect(await listed(page)).toEqual(names);
    const judged = course.students.slice(0, -1);
    const byMargin = judged.toSorted((a, b) => a.score! - a.threshold! - (b.score! - b.threshold!));
    const rising = byMargin.map(({ student }) => student);
    await heading(page, "Margin").click();
    expect(await listed(page)).toEqual([...rising, names[23]]);
    await page.keyboard.press("Enter");
    expect(await listed(page)).toEqual([...rising.toReversed(), names[23]]);
    expect(await page.locator("[aria-sort=descending]").allTextContents()).toEqual(["Margin"]);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    const byRatio = judged.toSorted((a, b) => a.log10Lr - b.log10Lr).map(({ student }) => student);
    expect(await listed(page)).toEqual([...byRatio, names[23]]);
    await heading(page, "Student").click();
    expect((await listed(page)).join()).toMatch(/^Avocet 2,Avocet 14,.*Egret 19,Émeu 3,Émeu 15,Fulmar 8/);
    await heading(page, "Notes").click();
    expect((await listed(page)).slice(0, 4).sort()).toEqual([...names.slice(0, 3), names[23]].sort());
    await heading(page, "Verdict").click();
    expect(await listed(page)).toEqual(names);
  }),
);

browserTest("the script still runs once a bundler has rewritten it", () => {
  const { code } = transformSync(sortingSource, {
    loader: "ts",
    format: "iife",
    globalName: "built",
    keepNames: true,
  });
  const script = new Function(`${code}; return built.sortTables`)();
  return open(pageOf(course, { script }), async (page) => {
    await heading(page, "Student").click();
    expect((await listed(page))[0]).toBe("Avocet 2");
  });
});

for (const javaScriptEnabled of [true, false])
  browserTest(`a student's page shows and prints no classmate (scripts: ${javaScriptEnabled})`, () =>
    open(
      pageOf(course),
      async (page) => {
        expect(await namesShown(page)).toEqual(names);
        expect(await page.locator(".student:visible").count()).toBe(0);
        expect(
          await page.locator(".review").first().locator("xpath=../following-sibling::td[1]").innerText(),
        ).toContain(FORMATTER_NOTE);
        await page.locator("#row-1").click();
        expect(await namesShown(page)).toEqual([names[0]]);
        const shown = page.locator(".student:visible");
        expect(await shown.locator(".finding").innerText()).toContain(FORMATTER_NOTE);
        expect((await shown.locator(".ticks small").allTextContents()).join()).toBe(
          "Missing,Trusted,Group,Excluded,Unusable",
        );
        expect(await shown.locator("g.own circle").count()).toBe(4);
        expect(await shown.locator(".starter").count()).toBe(8);
        expect(await shown.locator(".asked").allTextContents()).toEqual([
          course.students[0]!.contrast!.screened.lines[7]!.text,
        ]);
        await shown.locator("summary").click();
        expect(await namesShown(page)).toEqual([names[0], names[3]]);
        await page.emulateMedia({ media: "print" });
        expect(await namesShown(page)).toEqual([names[0]]);
        await page.emulateMedia({ media: "screen" });
        await shown.getByText("Back to the class").click();
        expect(await namesShown(page)).toEqual(names);
        await page.keyboard.press("Tab");
        await page.keyboard.press("Enter");
        expect(await shown.locator("h2").innerText()).toBe(names[1]);
      },
      { javaScriptEnabled },
    ),
  );

browserTest(
  "a copy prints as its shared passage with no classmate's name, unless everything is asked for",
  () =>
    open(pageOf(withCopy(madeUpScreening(24, 0))), async (page) => {
      const text = () => page.locator(":target").innerText();
      await page.locator("#row-1").click();
      expect(await text()).toMatch(
        /likely received it.*rare in the class.*Names, comments.*mine = 1.*theirs = 1.*Layout/s,
      );
      expect(await namesShown(page)).toEqual([names[0], names[3]]);
      await page.emulateMedia({ media: "print" });
      expect(await namesShown(page)).toEqual([names[0]]);
      expect(await page.locator(":target .excerpt li:visible").allInnerTexts()).toEqual([
        "# by ▒▒▒",
        "both = zip(a, b)",
      ]);
      await page.emulateMedia({ media: "screen" });
      await page.getByLabel("Print everything").check();
      await page.emulateMedia({ media: "print" });
      expect(await text()).toMatch(/mine = 1.*# by Bittern 4.*theirs = 1/s);
    }),
);

browserTest("a finding's evidence stays text, and fits a narrow screen", () => {
  const free = /^(student|name|file|printedFile|text|printed|writer|owner|question)$/;
  const marked = JSON.parse(JSON.stringify(withCopy(course)), (key, value) =>
    free.test(key) ? MARKUP + value : value,
  );
  return open(
    pageOf(marked),
    async (page) => {
      await page.locator("#row-1").click();
      for (const part of [".rarities td", ".typed", ".copied li", ".copied .private h4", ".parts td"])
        expect(await page.locator(`:target ${part}`).first().innerText()).toContain(MARKUP);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
      expect(await page.title()).not.toBe("ran");
    },
    { viewport: { width: 375, height: 700 } },
  );
});

browserTest("names, paths and source full of HTML stay text, and fit a narrow screen", () => {
  const free = /^(student|name|assignment|path|file|text|message|reason|question|description)$/;
  const marked = JSON.parse(JSON.stringify(allScreened(16, 1)), (key, value) =>
    free.test(key) ? MARKUP + value : value,
  );
  return open(
    pageOf(marked),
    async (page) => {
      const width = () => page.evaluate(() => document.documentElement.scrollWidth);
      expect((await listed(page))[0]).toBe(MARKUP + names[0]);
      expect(await width()).toBe(375);
      await page.locator("#row-1").click();
      for (const part of ["h2", "h4 small", ".excerpt li", ".questions li", ".ticks span"])
        expect(await page.locator(`:target ${part}`).first().innerText()).toContain(MARKUP);
      expect(await width()).toBe(375);
      expect(await page.title()).not.toBe("ran");
    },
    { viewport: { width: 375, height: 700 } },
  );
});

test.each([
  [
    course,
    /3 of the 23 students compared are marked for review in lab8\./,
    /2% .* marks 1\.9%.* 0.6% and 4.7%.* 0.5 honest.* 88%/,
  ],
  [madeUpScreening(20, 0), /None of the 19 students compared is marked/, /interval\)\. A classmate/],
  [
    allScreened(80, 1),
    /1 of the 79 .* is marked for review across the course/,
    /whole course.*may well be honest/,
  ],
  [
    tooSmall(),
    /not enough evidence to screen any/,
    /^No threshold could be set for style\. The class has 6 students/,
  ],
])(
  "the finding and its error rates are put in words, and nobody is accused: %#",
  (screening, summary, calibration) => {
    expect(summaryInWords(screening)).toMatch(summary);
    expect(calibrationInWords(screening)).toMatch(calibration);
    const html = pageOf(screening, { script: undefined });
    const overview = html.slice(0, html.indexOf("<article"));
    expect(overview).toContain(summaryInWords(screening));
    expect(overview).toContain(calibrationInWords(screening));
    expect(overview.includes("ghost-writer used from the start")).toBe(screening.calibration.calibrated);
    expect(html).not.toMatch(
      /cheat|plagiar|dishonest|guilt|fraud|misconduct|suspect|suspici|NaN|undefined|Infinity/i,
    );
  },
);

test("a ratio in words is rounded down, and names the side that it favours", () => {
  expect(studentRatioInWords({ log10Lr: Math.log10(1 / 379) })).toMatch(
    /370 times as common in work by someone/,
  );
  expect(studentRatioInWords({ log10Lr: 1 })).toMatch(/10 times as common in a student's own/);
  expect(studentRatioInWords({ log10Lr: -0.2 })).toMatch(/about as common/);
});

test("the page grows by under 10 KB a student", () => {
  expect(pageOf(madeUpScreening(300, 10)).length).toBeLessThan(300 * 10_000);
});

test("the gradebook has a row for each student, and no ratio without a verdict", () => {
  const students = course.students.with(0, { ...course.students[0]!, student: "=Zoë", log10Lr: -1.234 });
  const text = gradebook({ ...course, students });
  const rows = parse(text, { bom: true });
  expect(text.startsWith(GRADEBOOK_STARTS[0]!)).toBe(true);
  expect(rows[0].join()).toBe(
    "student,verdict,log10 ratio,assignment,reason and notes,findings,files,shared with,role,parts,parts in own style,rank by likeness to samples,not checked",
  );
  expect(rows).toHaveLength(25);
  expect(rows[1]).toEqual([
    ...[
      "'=Zoë",
      "review",
      "-1.23",
      "lab8",
      `Style: the whole submission is unlike their other work. ${FORMATTER_NOTE}`,
    ],
    ...["style", "src/main.py", "", "", "1", "0", "", "machine"],
  ]);
  expect(rows[24]).toEqual([
    ...[names[23], "not-enough-evidence", "", "lab8", expect.stringContaining("600 are needed")],
    ...["", "", "", "", "", "", "", "style | machine"],
  ]);
});

test("a gradebook without the columns of findings can be written over", () => {
  expect(GRADEBOOK_STARTS).toContain(
    '\uFEFF"student","verdict","log10 ratio","assignment","reason and notes"\r\n',
  );
});

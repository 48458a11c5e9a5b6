// The results here keep only the contract's one rule, that "review" means a finding. Scores, ratios and parts are
// drawn apart from the verdict, so that the outputs meet every way in which they can disagree with it.

import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { parseHTML } from "linkedom";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { screenText } from "../src/courses/operations/screen.text.ts";
import { gradebook } from "../src/courses/pages/gradebook.ts";
import { screeningReport } from "../src/courses/pages/report.tsx";
import { groupsOfCopies } from "../src/courses/screening/copy-groups.ts";
import { screeningSchema } from "../src/courses/screening/schema.ts";
import { FORMATTER_NOTE, madeUpScreening } from "./screenings.fixture.ts";

const base = madeUpScreening(4, 0);
const FILES = ["a.c", "b.c", "c.c"];
const about = { assignment: fc.constant("lab8"), files: fc.subarray(FILES, { minLength: 1 }) };
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

const findings = fc.oneof(
  fc
    .record({
      ...about,
      scope: fc.constantFrom("submission", "files", "part", "writing"),
      withoutLayout: fc.boolean(),
    })
    .map((one) => ({ ...one, kind: "style", falseAlarmRate: one.withoutLayout ? 0.125 : 0.02 })),
  fc.record({ ...about, role: fc.constantFrom("writer", "receiver", "neither", "unknown") }).map((one) => ({
    ...one,
    kind: "copy",
    with: ["Zed"],
    writer: one.role === "receiver" ? "Zed" : undefined,
  })),
  fc.record(about).map((one) => ({ ...one, kind: "machine", sample: "chat-1", falseAlarmRate: 0.01 })),
);

const students = fc
  .record({
    findings: fc.array(findings, { maxLength: 2 }),
    score: maybe(fc.integer({ min: -2, max: 6 })),
    log10Lr: fc.constantFrom(-2, -0.5, 0, 0.5, 2),
    styles: fc.array(fc.constantFrom("own", "own", "unclear", "unlike", "too-short"), {
      minLength: 3,
      maxLength: 3,
    }),
    hasFormatter: fc.boolean(),
    match: maybe(fc.constant({ student: "Zed", score: 5, threshold: 4 })),
  })
  .map(({ styles, hasFormatter, ...drawn }) => ({
    ...base.students[1],
    ...drawn,
    verdict:
      drawn.findings.length > 0 ? "review" : drawn.score === undefined ? "not-enough-evidence" : "consistent",
    threshold: drawn.score === undefined ? undefined : 2,
    parts:
      drawn.score === undefined
        ? []
        : styles.map((style, at) => ({ assignment: "lab8", file: FILES[at], style })),
    notes: hasFormatter ? [{ kind: "formatter", message: FORMATTER_NOTE }] : [],
    contrast: undefined,
  }));

function outputsFor(student) {
  const screening = screeningSchema.parse({ ...base, students: [student] });
  const { document } = parseHTML(`<html><body>${render(screeningReport(screening).body)}</body></html>`);
  const cells = (row) => [...row.children].map(({ textContent }) => textContent);
  return {
    row: cells(document.querySelector(".class tbody tr")).join(" | "),
    page: document.querySelector(".student").textContent,
    parts: new Map(
      [...document.querySelectorAll(".parts tbody tr")].map(cells).map(([file, style]) => [file, style]),
    ),
    terminal: screenText({ ...screening, warnings: [], ledger: [] })
      .join(" ")
      .replace(/\s+/g, " "),
    csv: parse(gradebook(screening), { bom: true })[1].join(" | "),
  };
}

test("no output contradicts a student's verdict, findings or parts", () =>
  fc.assert(
    fc.property(students, (student) => {
      const { verdict, findings, notes } = student;
      const { row, page, terminal, csv, parts } = outputsFor(student);
      const everywhere = [row, page, terminal, csv];
      const said = everywhere.join("\n");
      const hasStyle = findings.some(({ kind }) => kind === "style");

      expect(said).not.toMatch(/undefined|NaN|null/);
      if (findings.every(({ role }) => role === "writer"))
        expect(said).not.toMatch(
          /unlike their (?:own|other)|differs? in style|as common in work by someone else as/i,
        );
      if (verdict === "review")
        expect(`${row} ${page}`).not.toMatch(
          /Consistent|Like their own, |in keeping|common in a student's own work as/,
        );
      if (student.parts.some(({ style }) => style !== "own"))
        expect(`${row} ${page}`).not.toMatch(
          /Like their own, |in keeping|times as common in a student's own/,
        );
      if (findings.some(({ kind }) => kind === "copy")) expect(said).not.toContain("no finding about either");
      // A score is set against its threshold only where that gives the verdict.
      if (/marked if under/i.test(said)) expect(student.score < 2).toBe(verdict === "review");
      if (/marked if under/i.test(said) && verdict === "review") expect(hasStyle).toBe(true);

      for (const { file, style } of student.parts) {
        const isDoubted = findings.some(
          ({ files, scope, role }) =>
            role !== "writer" && scope !== "writing" && (scope === "submission" || files.includes(file)),
        );
        expect(parts.get(file) === "In their own style").toBe(style === "own" && !isDoubted);
      }
      for (const output of everywhere) {
        if (findings.some(({ role }) => role === "writer")) expect(output).toContain("likely writer");
        if (findings.some(({ role }) => role === "receiver"))
          expect(output).toMatch(/likely writer is Zed.*/);
        if (findings.some(({ role }) => role === "receiver")) expect(output).toContain("likely received it");
        expect(/formatter[^.]*explain/.test(output)).toBe(notes.length > 0);
      }
      if (findings.some(({ withoutLayout }) => withoutLayout))
        for (const output of [page, terminal, csv])
          expect(output).toMatch(/start to use a formatter[^.]* 12\.5%/);
      const hasClassRate = findings.some(({ kind, withoutLayout }) => kind === "style" && !withoutLayout);
      expect(/2% of honest.* 1\.9%.* 0\.6% and 4\.7%/.test(page)).toBe(hasClassRate);
    }),
    { seed: 1, numRuns: 250 },
  ));

test("students are grouped by the findings that name each other", () => {
  const copy = (others, role = "unknown", assignment = "lab8") => ({
    kind: "copy",
    assignment,
    files: [],
    with: others,
    role,
  });
  const found = {
    ann: [copy(["bo"], "receiver"), copy(["cy"])],
    bo: [copy(["ann", "di"], "writer")],
    cy: [copy(["ann"]), copy(["old"], "neither", "lab7")],
    di: [copy(["bo"], "receiver")],
  };
  const groups = groupsOfCopies({
    students: Object.entries(found).map(([student, findings]) => ({ student, findings })),
  });
  expect(
    groups.map(
      ({ assignment, members, others }) => `${assignment} ${members.map(({ student }) => student)} ${others}`,
    ),
  ).toEqual(["lab8 ann,bo,di ", "lab8 ann,cy ", "lab7 cy old"]);
});

test("without a threshold, students are ranked by likeness to the samples, and none is called checked", () => {
  const ranked = base.students.map((student, at) => ({ ...student, machine: { score: at, rank: 4 - at } }));
  const checks = { ...base.checks, machine: { checked: true } };
  const text = screenText({ ...base, checks, students: ranked, warnings: [], ledger: [] }).join("\n");
  expect(text).toMatch(/model\. Only ranked\..*samples\n {2}1\. Bittern 4\n {2}2\. Émeu 3.*no finding/s);
});

import type { LedgerEntry } from "../../core/corpus.ts";
import { counted, someOf } from "../../core/wording.ts";
import { mightHoldCode } from "../../platform/intake/code.ts";
import type { FoundItem } from "../../platform/intake/finding.ts";
import type { Assignment, Submission } from "../course.ts";
import { classify } from "./classify.ts";
import type { Export, Person } from "./hand-in.ts";
import { lastAttempts } from "./last-attempts.ts";
import { Ledger } from "./ledger.ts";
import { isEmptyFolder } from "./levels.ts";
import { handoutsIn, toReports } from "./reports.ts";
import { problemsOf, toFiles } from "./submission.ts";
import { LATER_ATTEMPT, medianTime } from "./times.ts";
import { NOT_CODE } from "./walk-export.ts";

export interface ReadAssignment {
  readonly assignment: Assignment;
  readonly ledger: readonly LedgerEntry[];
  readonly warnings: readonly string[];
}

/** Keeps the source code and reports of each student's last attempt, and accounts for everything else. */
export function toAssignment(
  name: string,
  exports: readonly Export[],
  studentOf: (person: Person) => string,
  language?: string,
): ReadAssignment {
  const [{ path, layout }, ...joined] = exports as [Export, ...Export[]];
  const findings = exports.flatMap((each) => each.findings);
  const starter = exports.flatMap((each) => each.starter ?? []);
  // Late work may be only the file that was missing.
  const handIns = exports.flatMap((each, index) =>
    each.handIns.map((handIn) => (index > 0 ? { ...handIn, addsFiles: true } : handIn)),
  );
  const ledger = new Ledger(findings);
  for (const found of exports.flatMap(({ own = [] }) => own))
    ledger.skip(found, `what ${layout} says about the export`);
  for (const { parts } of handIns) {
    for (const { found, reason } of parts) ledger.skip(found, reason ?? skippedFor(found) ?? LATER_ATTEMPT);
  }
  const attempts = lastAttempts(handIns, studentOf);
  const classified = classify(
    attempts.map(({ parts }) => parts),
    language,
  );
  const handouts = handoutsIn(classified);
  const submissions = attempts.flatMap(({ students, members, time, group }, index): Submission[] => {
    const parts = classified[index]!;
    if (parts.every(isEmptyFolder)) return [];
    const files = toFiles(parts, ledger);
    const reports = toReports(parts, handouts, ledger);
    const problems = problemsOf(parts, files.length === 0);
    return students.map((student) => ({
      student,
      files,
      ...(reports.length > 0 && { reports }),
      ...(time !== undefined && { time }),
      ...(members.length > 1 && { partners: members.filter((member) => member !== student) }),
      ...(group !== undefined && { group }),
      problems,
    }));
  });
  const given = toFiles(classify([starter], language)[0]!, ledger, "starter code");
  const strays = findings.filter((found) => !ledger.has(found));
  for (const found of strays) ledger.skip(found, skippedFor(found) ?? "belongs to no student's submission");
  const lost = strays
    .filter((found) => found.kind === "file" && mightHoldCode(found.path))
    .map((found) => found.path);
  const median = medianTime(submissions.flatMap(({ time }) => time ?? []));
  return {
    assignment: {
      name,
      path,
      ...(joined.length > 0 && { joined: joined.map((each) => each.path) }),
      layout,
      ...(median !== undefined && { medianTime: median }),
      submissions,
      ...(given.length > 0 && { starter: given }),
    },
    ledger: ledger.entries(),
    warnings: [
      ...exports.flatMap((each) => (each.warning ? `${each.path}: ${each.warning}` : [])),
      ...(lost.length > 0
        ? [`${path}: no student is named for ${counted(lost.length, "source file")}: ${someOf(lost, 3)}.`]
        : []),
    ],
  };
}

function skippedFor(found: FoundItem): string | undefined {
  return found.kind === "skipped" ? found.reason : found.kind === "table" ? NOT_CODE : undefined;
}

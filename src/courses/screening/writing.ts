import type { Document } from "../../core/document.ts";
import { mean } from "../../core/lists.ts";
import type { Context } from "../../core/runtime.ts";
import { hasProse, portionsOf } from "../../syntax/portions.ts";
import type { Course, Submission, SubmittedFile } from "../course.ts";
import { isSubstantial } from "./comparing/style-scores.ts";
import { sortHandIns, type WorkSelection, worksByLanguage } from "./hand-ins.ts";
import { type CohortPlan, compareCohort, type StyleFinding } from "./judging/cohort.ts";
import { type LedgerNote, subtractStarter } from "./subtraction.ts";
import { FEWEST_STUDENTS, studentsIn, WRITING } from "./work.ts";

/** With a lower typical score, writing would use up half of the false alarms and catch little. */
const LEAST_EXPECTED = 2.5;

function asWriting<D extends Document>(document: D): D {
  return { ...document, source: portionsOf(document).prose.text, prose: undefined, language: WRITING };
}

function proseOf(documents: readonly Document[]): Document[] {
  return documents.filter(hasProse).map(asWriting);
}

/**
 * Screens reports and notebooks' text as a course of their own. Were they fused with the code, a student's own
 * report would vouch for a ghost-writer's program.
 */
export async function compareWriting(
  course: Course,
  plan: CohortPlan & WorkSelection & { readonly starter: readonly Document[] },
  note: LedgerNote,
  context: Context,
): Promise<StyleFinding[]> {
  const submissions = course.assignments.flatMap((assignment) => assignment.submissions);
  const reports = new Set(submissions.flatMap((submission) => submission.reports ?? []));
  const written = [...reports, ...submissions.flatMap(({ files }) => files.filter(hasProse))];
  if (written.length === 0) return [];
  const writings = new Map(written.map((file) => [file, asWriting(file)]));
  const inWriting = (submission: Submission): Submission => ({
    ...submission,
    files: [...submission.files, ...(submission.reports ?? [])].flatMap((file) => writings.get(file) ?? []),
  });
  const parallel = {
    ...course,
    assignments: course.assignments.map((assignment) => ({
      ...assignment,
      starter: proseOf(assignment.starter ?? []),
      submissions: assignment.submissions.map(inWriting),
    })),
  };
  const reportBehind = new Map(
    [...reports].map((report): [SubmittedFile, SubmittedFile] => [writings.get(report)!, report]),
  );
  const noteReport: LedgerNote = (file, status, reason) => {
    if (reportBehind.has(file)) note(reportBehind.get(file)!, status, reason);
  };
  const subtracted = await subtractStarter(parallel, proseOf(plan.starter), noteReport, context);
  const works =
    worksByLanguage(sortHandIns(parallel, subtracted, plan, noteReport).values()).get(WRITING) ?? [];
  // Code takes the other half of the rate.
  const halved = { ...plan, falseAlarmRate: plan.falseAlarmRate / 2 };
  const cohort =
    studentsIn(works) >= FEWEST_STUDENTS ? await compareCohort(works, halved, context) : undefined;
  const findings = cohort?.findings.filter(isSubstantial) ?? [];
  if (mean(findings.map(({ expected }) => expected)) >= LEAST_EXPECTED) return findings;
  for (const { submitted } of works.flatMap(({ files }) => files))
    noteReport(
      submitted,
      "skipped",
      "the class has too little writing of its own to tell one hand from another",
    );
  return [];
}

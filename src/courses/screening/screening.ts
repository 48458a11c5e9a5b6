import type { Document } from "../../core/document.ts";
import { groupedBy, sum } from "../../core/lists.ts";
import type { Context, Host } from "../../core/runtime.ts";
import type { Course } from "../course.ts";
import { isSubstantial } from "./comparing/style-scores.ts";
import { sortHandIns, type WorkSelection, worksByLanguage } from "./hand-ins.ts";
import { type Cohort, type CohortPlan, compareCohort, type StyleFinding } from "./judging/cohort.ts";
import { errorRatesOf } from "./judging/error-rates.ts";
import { type ClassmateMatch, findMatches } from "./judging/matches.ts";
import { classTooSmall } from "./judging/shortfall.ts";
import { type Judgement, judge } from "./judging/verdict.ts";
import { checkMachine, type MachinePlan } from "./machine/machine.ts";
import { type Detect, detectInClass } from "./machines.ts";
import { classNotesOn } from "./notes.ts";
import type { ScreenedAssignment, Screening } from "./schema.ts";
import { describeStudents } from "./students.ts";
import { type LedgerNote, type SubtractedFile, subtractStarter } from "./subtraction.ts";
import { FEWEST_STUDENTS, studentsIn, type Work } from "./work.ts";
import { compareWriting } from "./writing.ts";

export interface ScreeningPlan extends CohortPlan, WorkSelection, Pick<MachinePlan, "samples" | "archived"> {
  readonly starter: readonly Document[];
  readonly nameMatches: boolean;
  readonly detect?: Detect;
}

/** Writing counts only beside code that could be compared. */
function judgeStudents(
  cohorts: readonly Cohort[],
  writing: readonly StyleFinding[],
  rate: number,
): Map<string, Judgement> {
  const studentOf = ({ sample }: StyleFinding): string => sample.student;
  const code = cohorts.flatMap((cohort) => cohort.findings).filter(isSubstantial);
  const groups = groupedBy(code, studentOf);
  const written = groupedBy(writing, studentOf);
  return new Map(
    [...groups].map(([student, own]) => [
      student,
      judge([...own, ...(written.get(student) ?? [])], rate, groups.size),
    ]),
  );
}

function describeAssignments(
  { assignments }: Course,
  files: readonly SubtractedFile[],
  { screened, trusted }: ScreeningPlan,
): ScreenedAssignment[] {
  return assignments.map(({ name, path, layout, medianTime, submissions }, index) => {
    const own = files.filter(({ assignment }) => assignment === name);
    const characters = sum(own.map(({ source }) => source.length));
    return {
      name,
      path,
      layout,
      medianTime,
      role: screened.has(index) ? "screened" : trusted.has(index) ? "trusted" : "history",
      submissions: submissions.length,
      starterShare: sum(own.map(({ starterCharacters }) => starterCharacters)) / (characters || 1),
    };
  });
}

function whyUncalibrated(classSizes: ReadonlyMap<string, number>): string {
  const [language, size] = [...classSizes].sort((a, b) => b[1] - a[1])[0] ?? ["any language", 0];
  if (size < FEWEST_STUDENTS) return classTooSmall(size, language);
  return "too few students have enough code, in one language, both in the screened work and before it";
}

/** Compares each student's screened work with their other work, against the background of the class. */
export async function screenCourse(
  course: Course,
  plan: ScreeningPlan,
  note: LedgerNote,
  context: Context & Pick<Host, "loadWasm">,
): Promise<Screening> {
  const { falseAlarmRate, screened } = plan;
  const subtracted = await subtractStarter(course, plan.starter, note, context);
  const handIns = sortHandIns(course, subtracted, plan, note);
  const machine = await checkMachine(
    course,
    handIns,
    { ...plan, falseAlarmRate: falseAlarmRate / 2 },
    note,
    context,
  );
  const classSizes = new Map<string, number>();
  const cohorts: Cohort[] = [];
  for (const [language, works] of worksByLanguage(handIns.values())) {
    classSizes.set(language, studentsIn(works));
    if (classSizes.get(language)! >= FEWEST_STUDENTS) cohorts.push(await compareCohort(works, plan, context));
  }
  const judgements = judgeStudents(
    cohorts,
    await compareWriting(course, plan, note, context),
    falseAlarmRate,
  );
  const marked = [...judgements.values()].filter(({ finding, threshold }) => finding.score < threshold);
  const matches = new Map<Work, ClassmateMatch>();
  for (const cohort of plan.nameMatches ? cohorts : []) {
    const own = marked.map(({ finding }) => finding).filter((finding) => cohort.findings.includes(finding));
    const found = await findMatches(
      cohort,
      own.map(({ sample }) => sample),
      falseAlarmRate,
      context,
    );
    for (const [work, match] of found) matches.set(work, match);
  }
  const detections = plan.detect && (await detectInClass(handIns, screened, plan.detect));
  const names = course.assignments.map(({ name }) => name);
  return {
    assignments: describeAssignments(course, [...subtracted.values()], plan),
    all: plan.all,
    students: await describeStudents(
      handIns,
      { ...plan, names, classSizes, cohorts, judgements, matches, detections, machine },
      context,
    ),
    checks: { style: { checked: true }, copies: { checked: true }, machine: machine.check },
    calibration:
      judgements.size > 0
        ? errorRatesOf(cohorts, [...judgements.values()], falseAlarmRate, screened.size)
        : { calibrated: false, reason: whyUncalibrated(classSizes) },
    classNotes: [...screened].flatMap((assignment) => classNotesOn(assignment, names[assignment]!, cohorts)),
    seed: plan.seed,
  };
}

// Asks of each student's screened work whether it is in their own style, as a whole and part by part.

import { groupedBy, mean } from "../../../core/lists.ts";
import { type Context, inTurn } from "../../../core/runtime.ts";
import { wilsonInterval } from "../../../core/statistics.ts";
import { type PartScore, scoreParts } from "../comparing/parts.ts";
import { isSubstantial } from "../comparing/style-scores.ts";
import { FEWEST_COMPARED, FEWEST_STUDENTS, studentsIn, type Work } from "../work.ts";
import { type Cohort, type CohortPlan, compareCohort, type StyleFinding } from "./cohort.ts";
import { rescoreFormatted } from "./formatters.ts";
import { rateForEach } from "./honest-model.ts";
import { PARTS_SHARE, unlikeParts } from "./parts.ts";
import { type Judgement, judge } from "./verdict.ts";

export interface JudgedPart extends PartScore {
  readonly isUnlike: boolean;
}

export interface ClassStyle {
  /** How many students write in each language. */
  readonly classSizes: ReadonlyMap<string, number>;
  readonly cohorts: readonly Cohort[];
  /** By student, as are the other maps. */
  readonly judgements: ReadonlyMap<string, Judgement>;
  /** The comparisons of whole submissions that a judgement rests on. */
  readonly wholes: ReadonlyMap<string, readonly StyleFinding[]>;
  readonly parts: ReadonlyMap<string, readonly JudgedPart[]>;
  /** The share of students that the tests of files mark in an earlier assignment, where there are two. */
  readonly earlierPartRate?: number;
}

export function forWholes<Plan extends CohortPlan>(plan: Plan): Plan {
  return { ...plan, falseAlarmRate: (1 - PARTS_SHARE) * plan.falseAlarmRate };
}

const studentOf = ({ sample }: StyleFinding): string => sample.student;

async function judgeParts(
  { peerGroups, findings }: Cohort,
  rate: number,
  { runner }: Context,
): Promise<JudgedPart[]> {
  const judged = new Set(findings.filter(isSubstantial).map(({ sample }) => sample));
  const targets = peerGroups.flatMap((group) => group.targets);
  const odd = groupedBy(findings, ({ sample }) => sample.assignment);
  const scores = await inTurn(targets, runner, async ({ questioned, known }) => {
    const leftOut = new Set(odd.get(questioned[0]!.assignment)?.flatMap((finding) => finding.odd));
    const files = new Set(questioned.filter((work) => judged.has(work)).flatMap((work) => work.files));
    const history = known.filter((work) => !leftOut.has(work));
    return (await scoreParts(questioned, history, true, runner)).filter(({ file }) => files.has(file));
  });
  return [...groupedBy(scores.flat(), ({ assignment }) => assignment).values()].flatMap((own) => {
    const unlike = unlikeParts(own, rate);
    return own.map((part) => ({ ...part, isUnlike: unlike.has(part) }));
  });
}

/**
 * Tries the tests of files on the last earlier assignment of one peer group. If they clearly mark too many there,
 * `strictness` is the factor that brings their rate down to match. `marks` has a 0 or 1 for each student, at that rate.
 */
async function tryParts(
  { peerGroups }: Cohort,
  rate: number,
  { runner }: Context,
): Promise<{ strictness: number; marks: number[] }> {
  const last = peerGroups[0]!.withinHistory.at(-1);
  const withFiles = last?.questioned.filter(({ files }) => files.length > 1) ?? [];
  const isEnough = last && withFiles.length >= FEWEST_COMPARED;
  const scores = isEnough ? await scoreParts(last.questioned, last.known, false, runner) : [];
  const students = [...groupedBy(scores, ({ student }) => student).values()];
  if (students.length === 0) return { strictness: 1, marks: [] };
  const marksAt = (tried: number): number[] => {
    const unlike = unlikeParts(scores, tried);
    return students.map((own) => Number(own.some((part) => unlike.has(part))));
  };
  const [least] = wilsonInterval(mean(marksAt(rate)), students.length, 1);
  const strictness = (PARTS_SHARE * rate) / Math.max(PARTS_SHARE * rate, least);
  return { strictness, marks: marksAt(strictness * rate) };
}

/** `writing` counts only beside code that could be compared. */
export async function judgeStyle(
  languages: ReadonlyMap<string, readonly Work[]>,
  writing: readonly StyleFinding[],
  plan: CohortPlan,
  context: Context,
): Promise<ClassStyle> {
  const wholePlan = forWholes(plan);
  const cohorts: Cohort[] = [];
  for (const works of languages.values())
    if (studentsIn(works) >= FEWEST_STUDENTS) cohorts.push(await compareCohort(works, wholePlan, context));
  const written = groupedBy(writing, studentOf);
  const judgeAll = (code: readonly StyleFinding[]): Map<string, Judgement> => {
    const groups = groupedBy(code, studentOf);
    return new Map(
      [...groups].map(([student, own]) => [
        student,
        judge([...own, ...(written.get(student) ?? [])], wholePlan.falseAlarmRate, groups.size),
      ]),
    );
  };
  const withLayout = cohorts.flatMap(({ findings }) => findings).filter(isSubstantial);
  const marked = [...judgeAll(withLayout).values()].flatMap((each) =>
    each.marked.map(({ finding }) => finding),
  );
  const rateForParts = rateForEach(plan.falseAlarmRate, plan.screened.size);
  const found = await inTurn(cohorts, context.runner, async (cohort) => {
    const { strictness, marks } = await tryParts(cohort, plan.falseAlarmRate, context);
    const [again, parts] = await Promise.all([
      rescoreFormatted(cohort, marked, wholePlan, context),
      judgeParts(cohort, strictness * rateForParts, context),
    ]);
    return { again, parts, marks };
  });
  const rescored = new Map(found.flatMap(({ again }) => [...again]));
  const wholes = withLayout.map((finding) => rescored.get(finding) ?? finding);
  const trials = found.flatMap(({ marks }) => marks);
  return {
    classSizes: new Map([...languages].map(([language, works]) => [language, studentsIn(works)])),
    cohorts,
    judgements: judgeAll(wholes),
    wholes: groupedBy(wholes, studentOf),
    parts: groupedBy(
      found.flatMap(({ parts }) => parts),
      ({ student }) => student,
    ),
    earlierPartRate: trials.length > 0 ? mean(trials) : undefined,
  };
}

import type { Context, Host } from "../../core/runtime.ts";
import type { Student } from "../course.ts";
import type { Standing } from "./comparing/standings.ts";
import { contrastOf } from "./contrast/contrast.ts";
import type { HandIn } from "./hand-ins.ts";
import type { Cohort, CohortPlan } from "./judging/cohort.ts";
import type { Match } from "./judging/matches.ts";
import { whyNotJudged } from "./judging/shortfall.ts";
import type { Judgement } from "./judging/verdict.ts";
import { notesOn, notesOnWriting } from "./notes.ts";
import type { Moment, ScreenedStudent } from "./schema.ts";
import type { Work } from "./work.ts";

/** All that was found about a class. */
export interface Outcome extends CohortPlan {
  /** Of the assignments. */
  readonly names: readonly string[];
  /** How many students write in each language. */
  readonly classSizes: ReadonlyMap<string, number>;
  readonly cohorts: readonly Cohort[];
  readonly judgements: ReadonlyMap<string, Judgement>;
  readonly matches: ReadonlyMap<Work, Match>;
  readonly detections?: ReadonlyMap<string, ScreenedStudent["detection"]>;
}

const ORDER: readonly ScreenedStudent["verdict"][] = ["review", "consistent", "not-enough-evidence"];

function momentOf(handIn: HandIn, assignment: string, standings: ReadonlyMap<Work, Standing>): Moment {
  const { status, submission, work } = handIn;
  const standing = work && standings.get(work);
  return {
    assignment,
    status,
    reason: handIn.status === "compared" || handIn.status === "missing" ? undefined : handIn.reason,
    time: submission?.time,
    files: (work ?? handIn).files.length,
    tokens: work?.tokens ?? 0,
    score: standing?.score,
    typical: standing?.expected,
  };
}

function unjudged(
  handIns: readonly HandIn[],
  { screened, all, names, classSizes }: Outcome,
): Omit<ScreenedStudent, "student" | "timeline"> {
  const candidates = [...screened];
  const index =
    candidates.findLast((each) => handIns[each]!.work) ??
    candidates.findLast((each) => handIns[each]!.submission) ??
    candidates.at(-1)!;
  const others = handIns.filter((_, each) => each !== index && (all || !screened.has(each)));
  return {
    verdict: "not-enough-evidence",
    log10Lr: 0,
    reason: whyNotJudged(handIns[index]!, names[index]!, others, classSizes),
    assignment: names[index]!,
    notes: notesOn(handIns[index]!, undefined, names),
  };
}

async function judged(
  handIns: readonly HandIn[],
  { verdict, reason, log10Lr, finding, threshold, writing: written }: Judgement,
  { names, matches }: Outcome,
  loadWasm: Host["loadWasm"],
): Promise<Omit<ScreenedStudent, "student" | "timeline">> {
  const { sample, known, score, rank } = finding;
  const writing = written && {
    assignment: names[written.finding.sample.assignment]!,
    score: written.finding.score,
    threshold: written.threshold,
  };
  const earlier = known.toSorted((a, b) => a.assignment - b.assignment).flatMap(({ files }) => files);
  return {
    verdict,
    log10Lr,
    reason,
    assignment: names[sample.assignment]!,
    score,
    threshold,
    rank,
    writing,
    notes: [
      ...notesOnWriting(writing, score < threshold),
      ...notesOn(handIns[sample.assignment]!, finding, names),
    ],
    contrast: await contrastOf(earlier, sample.files, loadWasm),
    match: matches.get(sample),
  };
}

export async function describeStudents(
  handIns: ReadonlyMap<Student, readonly HandIn[]>,
  outcome: Outcome,
  { progress, loadWasm }: Context & Pick<Host, "loadWasm">,
): Promise<ScreenedStudent[]> {
  const standings = new Map(
    outcome.cohorts
      .flatMap(({ history, findings }) => [...history, ...findings])
      .map((standing) => [standing.sample, standing]),
  );
  const advance = progress("Describing", handIns.size);
  const students: ScreenedStudent[] = [];
  for (const [{ name }, own] of handIns) {
    const judgement = outcome.judgements.get(name);
    students.push({
      student: name,
      ...(judgement ? await judged(own, judgement, outcome, loadWasm) : unjudged(own, outcome)),
      detection: outcome.detections?.get(name),
      timeline: own.map((handIn, index) => momentOf(handIn, outcome.names[index]!, standings)),
    });
    advance(1);
  }
  return students.sort(
    (a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) || a.log10Lr - b.log10Lr,
  );
}

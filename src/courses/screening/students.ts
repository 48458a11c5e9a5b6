import type { Context, Host } from "../../core/runtime.ts";
import type { Student } from "../course.ts";
import type { StyleScore } from "./comparing/style-scores.ts";
import { contrastOf } from "./contrast/contrast.ts";
import type { HandInResult } from "./hand-ins.ts";
import type { Cohort, CohortPlan } from "./judging/cohort.ts";
import type { ClassmateMatch } from "./judging/matches.ts";
import { whyNotJudged } from "./judging/shortfall.ts";
import type { Judgement } from "./judging/verdict.ts";
import { type MachineCheck, machineFindingsOf } from "./machine/machine.ts";
import { notesOn, notesOnWriting } from "./notes.ts";
import type { ScreenedStudent, TimelineEntry } from "./schema.ts";
import type { Work } from "./work.ts";

/** All that was found about a class. */
export interface ClassResults extends CohortPlan {
  /** The assignments' names. */
  readonly names: readonly string[];
  /** How many students write in each language. */
  readonly classSizes: ReadonlyMap<string, number>;
  readonly cohorts: readonly Cohort[];
  readonly judgements: ReadonlyMap<string, Judgement>;
  readonly matches: ReadonlyMap<Work, ClassmateMatch>;
  readonly machine: MachineCheck;
  readonly detections?: ReadonlyMap<string, ScreenedStudent["detection"]>;
}

const ORDER: readonly ScreenedStudent["verdict"][] = ["review", "consistent", "not-enough-evidence"];

function timelineEntryOf(
  handIn: HandInResult,
  assignment: string,
  styleScores: ReadonlyMap<Work, StyleScore>,
): TimelineEntry {
  const { status, submission, work } = handIn;
  const styleScore = work && styleScores.get(work);
  return {
    assignment,
    status,
    reason: handIn.status === "compared" || handIn.status === "missing" ? undefined : handIn.reason,
    time: submission?.time,
    files: (work ?? handIn).files.length,
    tokens: work?.tokens ?? 0,
    score: styleScore?.score,
    typical: styleScore?.expected,
  };
}

function unjudged(
  handIns: readonly HandInResult[],
  { screened, all, names, classSizes }: ClassResults,
): Omit<ScreenedStudent, "student" | "timeline"> {
  const candidates = [...screened];
  const index =
    candidates.findLast((each) => handIns[each]!.work) ??
    candidates.findLast((each) => handIns[each]!.submission) ??
    candidates.at(-1)!;
  const others = handIns.filter((_, each) => each !== index && (all || !screened.has(each)));
  return {
    verdict: "not-enough-evidence",
    findings: [],
    parts: [],
    log10Lr: 0,
    reason: whyNotJudged(handIns[index]!, names[index]!, others, classSizes),
    assignment: names[index]!,
    notes: notesOn(handIns[index]!, undefined, names),
  };
}

async function judged(
  handIns: readonly HandInResult[],
  { verdict, reason, log10Lr, finding, threshold, writing: written }: Judgement,
  { names, matches }: ClassResults,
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
    findings: [],
    parts: [],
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
  handIns: ReadonlyMap<Student, readonly HandInResult[]>,
  outcome: ClassResults,
  { progress, loadWasm }: Context & Pick<Host, "loadWasm">,
): Promise<ScreenedStudent[]> {
  const styleScores = new Map(
    outcome.cohorts
      .flatMap(({ history, findings }) => [...history, ...findings])
      .map((styleScore) => [styleScore.sample, styleScore]),
  );
  const advance = progress("Describing", handIns.size);
  const students: ScreenedStudent[] = [];
  for (const [{ name }, own] of handIns) {
    const judgement = outcome.judgements.get(name);
    const { machine, findings } = machineFindingsOf(name, outcome.machine, outcome.screened, outcome.names);
    students.push({
      student: name,
      ...(judgement ? await judged(own, judgement, outcome, loadWasm) : unjudged(own, outcome)),
      machine,
      ...(findings.length > 0 && { verdict: "review", findings, reason: undefined }),
      detection: outcome.detections?.get(name),
      timeline: own.map((handIn, index) => timelineEntryOf(handIn, outcome.names[index]!, styleScores)),
    });
    advance(1);
  }
  return students.sort(
    (a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) || a.log10Lr - b.log10Lr,
  );
}

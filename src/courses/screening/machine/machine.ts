import type { Document } from "../../../core/document.ts";
import { compareText, groupedBy, range, spans, sum } from "../../../core/lists.ts";
import { type Context, inTurn } from "../../../core/runtime.ts";
import type { Course, Student } from "../../course.ts";
import { starterFinder } from "../../starter/starter.ts";
import type { HandInResult } from "../hand-ins.ts";
import type { ScreenedStudent, Screening, ScreeningFinding } from "../schema.ts";
import type { LedgerNote, SubtractedFile } from "../subtraction.ts";
import { FEWEST_KNOWN_TOKENS, type Work } from "../work.ts";
import { type Answer, type ComparedAnswerFile, comparableFiles } from "./answers.ts";
import { upperQuantile } from "./mixture.ts";
import { type GroupScores, scoreMachineTask } from "./scoring.ts";
import { NO_SAMPLES, noSamplesFor, noUsableSamples, shortfallOf } from "./shortfall.ts";

export interface MachinePlan {
  /** Chat models' answers, by the position of their assignment. */
  readonly samples: ReadonlyMap<number, readonly Answer[]>;
  /** People's answers from outside the class, likewise. */
  readonly archived?: ReadonlyMap<number, readonly Answer[]>;
  readonly starter: readonly Document[];
  readonly screened: ReadonlySet<number>;
  /** The share of honest students that this check alone may mark, over all the screened assignments. */
  readonly falseAlarmRate: number;
}

/** How one student's work on one assignment stands to the samples. */
export interface MachineResult {
  readonly assignment: number;
  /** About in standard deviations above people's work, allowing for the student's history and number of exercises. */
  readonly score: number;
  /** It is 1 for the work that is most like the samples. */
  readonly rank: number;
  /** Absent where there are too few students or samples for a finding. */
  readonly threshold?: number;
  /** The machine-like files, the most like first, each with its nearest sample. Empty under the threshold. */
  readonly files: readonly { readonly file: SubtractedFile; readonly sample: ComparedAnswerFile }[];
}

export interface MachineCheck {
  /** By student's name, for each assignment that has samples, screened or not. */
  readonly results: ReadonlyMap<string, readonly MachineResult[]>;
  /** Every machine-like file, in any assignment. */
  readonly files: ReadonlySet<SubtractedFile>;
  readonly check: Screening["checks"]["machine"];
  readonly falseAlarmRate: number;
}

/**
 * A larger class is compared in groups of this size. That keeps the cost linear, and the rate too needs it: against
 * hundreds, most people score so alike that the few who do not were marked three times too often.
 */
const GROUP_SIZE = 55;
const MOST_ARCHIVED = 55;
const MOST_HISTORY_FILES = 12;
/** Once a student is marked, their files that come this near the threshold are named too, which marks nobody more. */
const NEAR_THRESHOLD = 0.75;

/** One assignment's work in its main language, and what it is compared with. */
interface Comparison {
  readonly works: readonly Work[];
  readonly samples: readonly ComparedAnswerFile[];
  readonly archived: readonly ComparedAnswerFile[];
  readonly historyOf: (work: Work) => readonly SubtractedFile[];
  readonly falseAlarmRate: number;
}

/** A group that is not full is filled with the students who follow it. */
function scoreInGroups(
  { works, samples, archived, historyOf, falseAlarmRate }: Comparison,
  { runner, progress }: Context,
): Promise<GroupScores[]> {
  const size = Math.min(GROUP_SIZE, works.length);
  const advance = progress("Comparing with samples", works.length);
  return inTurn(spans(works.length, size), runner, async ([start, end]) => {
    const group = range(size).map((at) => works[(start + at) % works.length]!);
    const { students, exercises } = await runner.run(scoreMachineTask, {
      language: works[0]!.language,
      samples: samples.map(({ answer, ownSource }) => ({ name: answer, source: ownSource })),
      students: group.map((work) => ({
        files: work.files.map(({ name, ownSource }) => ({ name, source: ownSource })),
        history: historyOf(work).map(({ ownSource }) => ownSource),
      })),
      archived: archived.map(({ ownSource }) => ownSource),
      falseAlarmRate,
    });
    advance(end - start);
    return { students: students.slice(0, end - start), exercises };
  });
}

/** Each student's own threshold is folded into their score, so that the class has one threshold and one order. */
function resultsOf(
  { works, samples, falseAlarmRate }: Comparison,
  scores: GroupScores["students"],
): [Work, MachineResult][] {
  const threshold = upperQuantile(falseAlarmRate);
  const anyCalibrated = scores.some((own) => own.some(({ isCalibrated }) => isCalibrated));
  const scored = works.flatMap((work, index) => {
    const own = scores[index]!.filter(({ isCalibrated }) => isCalibrated || !anyCalibrated);
    return own.length > 0 ? [{ work, own: own.sort((a, b) => b.margin - a.margin) }] : [];
  });
  return scored
    .sort((a, b) => b.own[0]!.margin - a.own[0]!.margin)
    .map(({ work, own }, index) => {
      const isMarked = anyCalibrated && own[0]!.margin > 0;
      const files = own
        .filter(({ margin }) => isMarked && margin > -NEAR_THRESHOLD)
        .map(({ file, nearest }) => ({ file: work.files[file]!, sample: samples[nearest]! }));
      const standing = { score: threshold + own[0]!.margin, rank: index + 1 };
      return [
        work,
        { assignment: work.assignment, ...standing, threshold: anyCalibrated ? threshold : undefined, files },
      ];
    });
}

/** The student's other files in the same language: supervised work first, then the nearest in time. Too little is none. */
function historyAmong(
  works: readonly Work[],
  { assignment, language }: Work,
  machineLike: ReadonlySet<SubtractedFile>,
): SubtractedFile[] {
  const distance = (other: Work): number => (other.trusted ? 0 : Math.abs(other.assignment - assignment));
  const files = works
    .filter((other) => other.assignment !== assignment && other.language === language)
    .sort((a, b) => distance(a) - distance(b))
    .flatMap(({ files }) => files.toSorted((a, b) => b.facts.codeTokens - a.facts.codeTokens))
    .filter((file) => !machineLike.has(file))
    .slice(0, MOST_HISTORY_FILES);
  return sum(files.map(({ facts }) => facts.codeTokens)) >= FEWEST_KNOWN_TOKENS ? files : [];
}

/** The work is ordered by content, so that names do not decide the groups. */
function gather(
  { assignments }: Course,
  assignment: number,
  all: readonly Work[],
  plan: MachinePlan,
  note: LedgerNote,
): Pick<Comparison, "works" | "samples" | "archived"> {
  const { submissions, starter = [] } = assignments[assignment]!;
  const ordered = all
    .filter((work) => work.assignment === assignment)
    .sort((a, b) => compareText(a.files[0]!.facts.digest, b.files[0]!.facts.digest));
  const [works] = [...groupedBy(ordered, ({ language }) => language).values()].sort(
    (a, b) => b.length - a.length,
  );
  if (!works) return { works: [], samples: [], archived: [] };
  const starterLinesOf = starterFinder(
    submissions.map(({ files }) => files.map(({ source }) => source)),
    [...plan.starter, ...starter].map(({ source }) => source),
  );
  const { language } = works[0]!;
  const archived = comparableFiles(plan.archived?.get(assignment) ?? [], language, starterLinesOf, () => {});
  return {
    works,
    samples: comparableFiles(plan.samples.get(assignment)!, language, starterLinesOf, (file, reason) =>
      note(file, "skipped", reason),
    ),
    archived: [...groupedBy(archived, ({ answer }) => answer).values()].slice(0, MOST_ARCHIVED).flat(),
  };
}

/** Asks of each file whether it is like a chat model's answer to its task. Supervised work is not asked about. */
export async function checkMachine(
  course: Course,
  handIns: ReadonlyMap<Student, readonly HandInResult[]>,
  plan: MachinePlan,
  note: LedgerNote,
  context: Context,
): Promise<MachineCheck> {
  const { screened, samples } = plan;
  const all = [...handIns.values()].flat().flatMap(({ work }) => work ?? []);
  const worksOf = groupedBy(all, ({ student }) => student);
  const nameOf = (assignment: number): string => course.assignments[assignment]!.name;
  const lacking = [...screened].filter((assignment) => !samples.has(assignment));
  const falseAlarmRate = plan.falseAlarmRate / (screened.size - lacking.length || 1);
  const found: [Work, MachineResult][] = [];
  const files = new Set<SubtractedFile>();
  const reasons =
    lacking.length > 0 ? [samples.size > 0 ? noSamplesFor(lacking.map(nameOf)) : NO_SAMPLES] : [];
  for (const assignment of [...samples.keys()].sort((a, b) => a - b)) {
    const comparison = {
      ...gather(course, assignment, all, plan, note),
      historyOf: (work: Work) => historyAmong(worksOf.get(work.student)!, work, files),
      falseAlarmRate,
    };
    if (comparison.samples.length === 0) {
      reasons.push(noUsableSamples(nameOf(assignment)));
      continue;
    }
    if (comparison.works[0]!.trusted) {
      reasons.push(`${nameOf(assignment)} is supervised work, so its sample answers were not used`);
      continue;
    }
    const groups = await scoreInGroups(comparison, context);
    for (const [work, result] of resultsOf(
      comparison,
      groups.flatMap(({ students }) => students),
    )) {
      found.push([work, result]);
      for (const { file } of result.files) files.add(file);
    }
    const shortfall = shortfallOf(nameOf(assignment), groups[0]!.exercises);
    if (shortfall) reasons.push(shortfall);
  }
  const byStudent = [...groupedBy(found, ([{ student }]) => student)];
  return {
    results: new Map(byStudent.map(([student, own]) => [student, own.map(([, result]) => result)])),
    files,
    check: {
      checked: found.some(
        ([work, { threshold }]) => screened.has(work.assignment) && threshold !== undefined,
      ),
      reason: reasons.join("; ") || undefined,
    },
    falseAlarmRate: plan.falseAlarmRate,
  };
}

/** What the result says of one student's screened work. */
export function machineFindingsOf(
  student: string,
  { results, falseAlarmRate }: MachineCheck,
  screened: ReadonlySet<number>,
  names: readonly string[],
): { machine: ScreenedStudent["machine"]; findings: ScreeningFinding[] } {
  const own = (results.get(student) ?? []).filter(({ assignment }) => screened.has(assignment));
  const [most] = own.toSorted(
    (a, b) => Math.sign(b.files.length) - Math.sign(a.files.length) || b.score - a.score,
  );
  return {
    machine: most && { score: most.score, rank: most.rank, threshold: most.threshold },
    findings: own
      .filter(({ files }) => files.length > 0)
      .map(({ assignment, files }) => ({
        kind: "machine",
        assignment: names[assignment]!,
        files: files.map(({ file }) => file.name),
        sample: files[0]!.sample.answer,
        falseAlarmRate,
      })),
  };
}

import type { Document } from "../../../core/document.ts";
import { groupedBy } from "../../../core/lists.ts";
import type { Context } from "../../../core/runtime.ts";
import type { Course, Student } from "../../course.ts";
import { starterFinder } from "../../starter/starter.ts";
import type { HandInResult } from "../hand-ins.ts";
import type { ScreenedStudent, Screening, ScreeningFinding } from "../schema.ts";
import type { LedgerNote, SubtractedFile } from "../subtraction.ts";
import type { Work } from "../work.ts";
import { type Answer, type ComparedAnswerFile, comparableFiles } from "./answers.ts";
import { scoreMachineTask } from "./scoring.ts";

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
  /** In standard deviations above people's work. */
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

const NO_SAMPLES: string =
  "no sample answers were given; ask a chat model to solve the task ten times, save each answer as a file in one folder, and add --machine FOLDER";

async function checkAssignment(
  works: readonly Work[],
  samples: readonly ComparedAnswerFile[],
  { runner }: Context,
): Promise<Map<Work, MachineResult>> {
  const scores = await runner.run(scoreMachineTask, {
    language: works[0]!.language,
    samples: samples.map(({ ownSource }) => ownSource),
    students: works.map(({ files }) => ({ files: files.map(({ ownSource }) => ownSource) })),
  });
  const threshold = works.length >= 15 && samples.length >= 3 ? 3 : undefined;
  const scored = works.map((work, index) => {
    const files = scores[index]!.map(({ score, nearest }, place) => ({
      score,
      file: work.files[place]!,
      sample: samples[nearest]!,
    })).sort((a, b) => b.score - a.score);
    return { work, score: files[0]!.score, files };
  });
  return new Map(
    scored
      .sort((a, b) => b.score - a.score)
      .map(({ work, score, files }, index) => [
        work,
        {
          assignment: work.assignment,
          score,
          rank: index + 1,
          threshold,
          files: files.filter((each) => threshold !== undefined && each.score > threshold),
        },
      ]),
  );
}

/** Asks of each file whether it is like a chat model's answer to its task. */
export async function checkMachine(
  course: Course,
  handIns: ReadonlyMap<Student, readonly HandInResult[]>,
  plan: MachinePlan,
  note: LedgerNote,
  context: Context,
): Promise<MachineCheck> {
  const found: [Work, MachineResult][] = [];
  for (const [assignment, answers] of plan.samples) {
    const { submissions, starter = [] } = course.assignments[assignment]!;
    const all = [...handIns.values()].flatMap((own) => own[assignment]!.work ?? []);
    const [works] = [...groupedBy(all, ({ language }) => language).values()].sort(
      (a, b) => b.length - a.length,
    );
    if (!works) continue;
    const starterLinesOf = starterFinder(
      submissions.map(({ files }) => files.map(({ source }) => source)),
      [...plan.starter, ...starter].map(({ source }) => source),
    );
    const samples = comparableFiles(answers, works[0]!.language, starterLinesOf, (file, reason) =>
      note(file, "skipped", reason),
    );
    if (samples.length > 0) found.push(...(await checkAssignment(works, samples, context)));
  }
  const checked = found.some(([work, { threshold }]) => plan.screened.has(work.assignment) && threshold);
  const byStudent = [...groupedBy(found, ([{ student }]) => student)];
  return {
    results: new Map(byStudent.map(([student, own]) => [student, own.map(([, result]) => result)])),
    files: new Set(found.flatMap(([, { files }]) => files.map(({ file }) => file))),
    check: checked ? { checked } : { checked, reason: NO_SAMPLES },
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

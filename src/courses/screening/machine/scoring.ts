import { groupedBy } from "../../../core/lists.ts";
import type { Task } from "../../../core/runtime.ts";
import { sortByExercise } from "./exercises.ts";
import { Vectoriser } from "./features.ts";
import { Histories } from "./histories.ts";
import { upperQuantile } from "./mixture.ts";
import { type ExerciseFile, separate } from "./separation.ts";
import { unitSum } from "./sparse.ts";

export interface NamedText {
  /** It is used only to group the files by exercise. */
  readonly name: string;
  readonly source: string;
}

export interface ScoringInput {
  readonly language: string;
  /** Each file has the name of its answer. */
  readonly samples: readonly NamedText[];
  readonly students: readonly { readonly files: readonly NamedText[]; readonly history: readonly string[] }[];
  readonly archived: readonly string[];
  readonly falseAlarmRate: number;
}

export interface FileScore {
  /** Its position among the student's files. */
  readonly file: number;
  /** How far it lies above the student's threshold for it, in standard deviations of people's answers. */
  readonly margin: number;
  /** The position of the nearest sample. */
  readonly nearest: number;
  /** Whether its exercise has all that a finding needs. */
  readonly isCalibrated: boolean;
}

export interface ExerciseSummary {
  readonly name: string;
  readonly samples: number;
  readonly students: number;
  /** Why no finding can be made on it. */
  readonly lacks?: "students" | "samples" | "contrast";
}

export interface GroupScores {
  /** For each student, those of their files whose exercise has a sample. */
  readonly students: readonly (readonly FileScore[])[];
  readonly exercises: readonly ExerciseSummary[];
}

/** With three samples, twice the rate of honest students were marked. */
export const FEWEST_SAMPLES: number = 5;
export const FEWEST_STUDENTS: number = 12;
/** Where the samples themselves score no higher than this, a high score is chance. */
const LEAST_SAMPLE_SCORE = 1.5;
/**
 * The threshold rises by this, divided by the number of people, since their mean and spread are only estimates. With
 * a history, the rate was measured to hold without it.
 */
const ESTIMATION_ALLOWANCE = 6;
/** Honest answers to a small exercise often coincide with the samples, so the threshold doubles at this length. */
const SHORT_CHARACTERS = 220;
/** The fit takes cubic time, so one exercise has this many files at most from a student, and from outside the class. */
const MostFiles = { class: 6, sample: 100, archive: 110 } as const;
const HIGHEST_RATE = 0.5;

interface ReadFile extends ExerciseFile {
  readonly name: string;
  /** Its position among the samples, or among its student's files. */
  readonly place: number;
}

function read({ language, samples, students, archived }: ScoringInput): [ReadFile[], Histories] {
  const texts: (NamedText & Pick<ReadFile, "origin" | "student" | "place">)[] = [
    ...students.flatMap(({ files }, student) =>
      files.map((file, place) => ({ ...file, origin: "class" as const, student, place })),
    ),
    ...archived.map((source, place) => ({ name: "", source, origin: "archive" as const, place })),
    ...samples.map((file, place) => ({ ...file, origin: "sample" as const, place })),
  ];
  const vectoriser = new Vectoriser(
    texts.slice(0, -samples.length).map(({ source }) => source),
    language,
  );
  const files = texts.map(({ source, ...text }, at) => ({
    ...text,
    vector: vectoriser.answers[at] ?? vectoriser.vectorOf(source),
    characters: source.replace(/\s/g, "").length,
  }));
  const histories = students.flatMap(({ history }, student) =>
    history.length > 0 ? [[student, unitSum(history.map((text) => vectoriser.vectorOf(text)))] as const] : [],
  );
  return [files, new Histories(new Map(histories))];
}

/** Of a student's files, the longest are kept. The others come in an order that their content decides. */
function withinLimits(files: readonly ReadFile[]): ReadFile[] {
  return [...groupedBy(files, ({ student, origin }) => student ?? origin).values()].flatMap((own) => {
    const { origin } = own[0]!;
    if (origin === "class") own.sort((a, b) => b.characters - a.characters);
    return own.slice(0, MostFiles[origin]);
  });
}

function lackOf({ students, samples }: ExerciseSummary, sampleScore: number): ExerciseSummary["lacks"] {
  if (students < FEWEST_STUDENTS) return "students";
  if (samples < FEWEST_SAMPLES) return "samples";
  return sampleScore < LEAST_SAMPLE_SCORE ? "contrast" : undefined;
}

function scoreGroup(input: ScoringInput): GroupScores {
  const [files, histories] = read(input);
  const byStudent = groupedBy(files, ({ student }) => student);
  const submissions = input.students.map((_, student) => byStudent.get(student)!);
  const exercises = sortByExercise(submissions, byStudent.get(undefined)!).map(({ name, files: own }) => {
    const samples = new Set(own.flatMap((file) => (file.origin === "sample" ? file.name : []))).size;
    const counts = { name, samples, students: new Set(own.flatMap(({ student }) => student ?? [])).size };
    const separation =
      samples > 0 ? separate(withinLimits(own), histories) : { files: [], people: 0, sampleScore: 0 };
    const exercise = { ...counts, lacks: lackOf(counts, separation.sampleScore) };
    const allowance = 1 + ESTIMATION_ALLOWANCE / Math.max(FEWEST_STUDENTS / 2, separation.people);
    return {
      exercise,
      scored: separation.files.map((each) => ({
        ...each,
        exercise,
        allowance: each.hasHistory ? 1 : allowance,
      })),
    };
  });
  const scored = groupedBy(
    exercises.flatMap((each) => each.scored),
    ({ file }) => file.student,
  );
  return {
    exercises: exercises.map(({ exercise }) => exercise),
    students: submissions.map((_, student) => {
      const own = scored.get(student) ?? [];
      // The student's exercises share the rate.
      const tests = new Set(own.flatMap(({ exercise }) => (exercise.lacks ? [] : exercise))).size || 1;
      return own.map(({ file, score, suspicion, nearest, exercise, allowance }) => {
        const rate = Math.min(HIGHEST_RATE, (input.falseAlarmRate * suspicion) / tests);
        const shortness = 1 + (SHORT_CHARACTERS / file.characters) ** 2;
        const margin = score - allowance * shortness * upperQuantile(rate);
        return { file: file.place, margin, nearest: nearest.place, isCalibrated: !exercise.lacks };
      });
    }),
  };
}

/** Scores the files of a few dozen students against the samples. */
export const scoreMachineTask: Task<ScoringInput, GroupScores> = {
  name: "score-against-samples",
  run: async (input): Promise<GroupScores> => scoreGroup(input),
};

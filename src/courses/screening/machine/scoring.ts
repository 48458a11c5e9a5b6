import { groupedBy } from "../../../core/lists.ts";
import type { Task } from "../../../core/runtime.ts";
import { sortByExercise } from "./exercises.ts";
import { Vectoriser } from "./features.ts";
import { Histories } from "./histories.ts";
import { upperQuantile } from "./mixture.ts";
import { separate } from "./separation.ts";
import { unitSum } from "./sparse.ts";

export interface NamedText {
  /** It is used only to group the files by exercise. */
  readonly name: string;
  readonly source: string;
}

export interface ScoringInput {
  readonly language: string;
  readonly samples: readonly string[];
  readonly students: readonly { readonly files: readonly NamedText[]; readonly history: readonly string[] }[];
  readonly archived: readonly (readonly NamedText[])[];
  readonly falseAlarmRate: number;
}

export interface FileScore {
  /** Its position among the student's files. */
  readonly file: number;
  /** How far it lies above the student's threshold for it, in standard deviations of people's answers. */
  readonly margin: number;
  /** The position of the nearest sample. */
  readonly nearest: number;
  /** Whether its exercise has enough samples and people for the false-alarm rate to hold. */
  readonly isCalibrated: boolean;
}

export interface GroupScores {
  /** For each student, those of their files whose exercise has a sample. */
  readonly students: readonly (readonly FileScore[])[];
  readonly exercises: readonly { readonly name: string; readonly samples: number; readonly people: number }[];
}

/** With three samples, twice the rate of honest students were marked. */
export const FEWEST_SAMPLES: number = 5;
export const FEWEST_PEOPLE: number = 12;
/** The threshold rises by this, divided by the number of people, since their mean and spread are only estimates. */
const ESTIMATION_ALLOWANCE = 6;
const HIGHEST_RATE = 0.5;

function scoreGroup({ language, samples, students, archived, falseAlarmRate }: ScoringInput): GroupScores {
  const texts = [
    ...[...students.map(({ files }) => files), ...archived].flatMap((files, person) =>
      files.map((file, place) => ({ ...file, place, person: person as number | undefined })),
    ),
    ...samples.map((source, place) => ({ name: "", source, place, person: undefined })),
  ];
  const vectoriser = new Vectoriser(
    texts.map(({ source }) => source),
    language,
  );
  const files = texts.map(({ source, ...text }, at) => ({
    ...text,
    vector: vectoriser.answers[at]!,
    isArchived: (text.person ?? 0) >= students.length,
    characters: source.replace(/\s/g, "").length,
  }));
  const histories = new Histories(
    new Map(
      students.flatMap(({ history }, person) =>
        history.length > 0 ? [[person, unitSum(history.map((source) => vectoriser.vectorOf(source)))]] : [],
      ),
    ),
  );
  const byPerson = groupedBy(files, ({ person }) => person);
  const exercises = sortByExercise(
    students.map((_, person) => byPerson.get(person)!),
    files.filter(({ person, isArchived }) => person === undefined || isArchived),
  ).map(({ name, files: own }) => ({
    name,
    own,
    samples: own.filter(({ person }) => person === undefined).length,
    people: new Set(own.flatMap(({ person }) => person ?? [])).size,
  }));
  const scored = exercises.flatMap((exercise) => {
    if (exercise.samples === 0) return [];
    const { files: likenesses, people } = separate(exercise.own, histories);
    const isCalibrated = exercise.samples >= FEWEST_SAMPLES && exercise.people >= FEWEST_PEOPLE;
    const allowance = 1 + ESTIMATION_ALLOWANCE / Math.max(FEWEST_PEOPLE / 2, people);
    return likenesses.map((likeness) => ({ ...likeness, exercise, isCalibrated, allowance }));
  });
  const byStudent = groupedBy(scored, ({ file }) => file.person);
  return {
    exercises: exercises.map(({ own: _, ...counts }) => counts),
    students: students.map((_, person) => {
      const own = byStudent.get(person) ?? [];
      const tests =
        new Set(own.filter((each) => each.isCalibrated).map(({ exercise }) => exercise)).size || 1;
      return own.map(({ file, score, suspicion, nearest, isCalibrated, allowance }) => ({
        file: file.place,
        margin:
          score - allowance * upperQuantile(Math.min(HIGHEST_RATE, (falseAlarmRate * suspicion) / tests)),
        nearest: nearest.place,
        isCalibrated,
      }));
    }),
  };
}

/** Scores the files of a few dozen students against the samples. */
export const scoreMachineTask: Task<ScoringInput, GroupScores> = {
  name: "score-against-samples",
  run: async (input): Promise<GroupScores> => scoreGroup(input),
};

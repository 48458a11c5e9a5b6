import { indicesByValue, range, sum } from "../../../core/lists.ts";
import type { CodeSample, Work } from "../work.ts";
import type { CodePiece } from "./centring.ts";

/** A piece before its task has a number. */
export interface NamedPiece extends Omit<CodePiece, "task"> {
  readonly exercise: string;
  readonly tokens: number;
}

/** Some or all of one student's pieces. */
export interface Subset extends CodeSample {
  readonly pieces: readonly NamedPiece[];
}

/** A submission is cut into at least this many pieces to draw subsets from. */
const FEWEST_PARTS = 4;
/** Pieces count alike, unless they are about this short. */
const SHORT_TOKENS = 50;

export function weightOf(tokens: number): number {
  return Math.sqrt(tokens / (tokens + SHORT_TOKENS));
}

export function subsetOf({ student, assignment }: CodeSample, pieces: readonly NamedPiece[]): Subset {
  return { student, assignment, pieces, tokens: sum(pieces.map(({ tokens }) => tokens)) };
}

/** One student's parts of one assignment as one sample, or as none if there are no parts. */
export function joined(parts: readonly Subset[]): Subset[] {
  const pieces = parts.flatMap((part) => part.pieces);
  return parts.length > 0 ? [subsetOf(parts[0]!, pieces)] : [];
}

/** The file's name, with its folder only where that tells two files apart: folders are often named for the student. */
function exercisesOf(files: Work["files"]): string[] {
  const paths = files.map(({ name }) => name.toLowerCase().split("/"));
  const byName = indicesByValue(paths.map((path) => path.at(-1)));
  return paths.map((path) => path.slice(byName.get(path.at(-1))!.length > 1 ? -2 : -1).join("/"));
}

function cut({ files, language }: Work, parts: number): NamedPiece[] {
  const exercises = exercisesOf(files);
  return files.flatMap(({ ownSource, facts }, file) => {
    const lines = ownSource.split(/(?<=\n)/);
    const edge = (part: number): number => Math.round((lines.length * part) / parts);
    return range(parts).flatMap((part) => {
      const source = lines.slice(edge(part), edge(part + 1)).join("");
      const tokens = (facts.codeTokens * source.length) / ownSource.length;
      const exercise = `${part}/${parts}/${exercises[file]}`;
      return source === "" ? [] : [{ source, language, exercise, tokens, weight: weightOf(tokens) }];
    });
  });
}

export function wholeFiles(work: Work): NamedPiece[] {
  return cut(work, 1);
}

/** The files, or stretches of their lines where they are few. */
export function resamplingPieces(work: Work): NamedPiece[] {
  return cut(work, Math.ceil(FEWEST_PARTS / work.files.length));
}

/** File names are used only to group the pieces by exercise, so they never reach the comparison. */
export function withoutNames(pieces: readonly NamedPiece[]): CodePiece[] {
  const tasks = indicesByValue(pieces.map(({ exercise }) => exercise));
  return pieces.map(({ source, language, weight, exercise }) => ({
    source,
    language,
    weight,
    task: tasks.get(exercise)![0]!,
  }));
}

// Compares single files, and stretches of long files, with the rest of what their student wrote.

import { countsOf, range, sum } from "../../../core/lists.ts";
import type { Runner } from "../../../core/runtime.ts";
import type { SubtractedFile } from "../subtraction.ts";
import type { CodeSample, Work } from "../work.ts";
import { type ComparisonRequest, compareSamples } from "./compare.ts";
import { againstOthers, isAnswerable } from "./peer-groups.ts";
import { joined, type NamedPiece, type Subset, subsetOf, weightOf, wholeFiles } from "./pieces.ts";
import { stretchesOf } from "./stretches.ts";
import { ownScoresIn } from "./style-scores.ts";

/** A file, or a stretch of one. */
export interface Part extends CodeSample {
  readonly file: SubtractedFile;
  /** The first and last line of a stretch, from 1. */
  readonly lines?: [number, number];
}

/** Both scores are in standard deviations above what classmates' parts score as this student's. */
export interface PartScore extends Part {
  /** Against the student's other assignments and the rest of this one. Work of the same week is the most alike. */
  readonly toRest: number;
  /** Against the other assignments alone, since two files by one ghost-writer vouch for each other. */
  readonly toHistory: number;
}

interface CutPart extends Part, Subset {}

/** About eleven lines. Less shows too little of a style to be judged alone. */
export const FEWEST_PART_TOKENS: number = 80;
/** A shorter file is judged whole. */
const LONG_FILE_TOKENS: number = 400;
/** Larger submissions are cut more coarsely, and only their longest files are judged alone. */
const MOST_PARTS: number = 16;
/** One regression leaves out every fourth part. One for each part would cost more and tell no more. */
const FOLDS: number = 4;
/** Only the assignments nearest in the course are used, which halves the time in a long course. */
const NEAREST_ASSIGNMENTS: number = 3;
const FEWEST_WITH_AN_EXERCISE: number = 5;

export function filesOf(work: Work): CutPart[] {
  return wholeFiles(work)
    .map((piece, index) => ({ ...subsetOf(work, [piece]), file: work.files[index]! }))
    .sort((a, b) => a.pieces[0]!.exercise.localeCompare(b.pieces[0]!.exercise, "en"));
}

/** A short file stays whole. A rare name is no exercise, or a file's stretches would be centred on each other. */
function cutUp(part: CutPart, least: number, exercises: ReadonlyMap<string, number>): CutPart[] {
  const { file, pieces, tokens } = part;
  if (tokens < LONG_FILE_TOKENS) return [part];
  const lines = file.source
    .split(/(?<=\n)/)
    .map((line, number) => (file.ignoredLines.has(number) ? "" : line));
  const sizes = lines.map(({ length }) => (tokens * length) / file.ownSource.length);
  const { language, exercise } = pieces[0]!;
  const stretches = stretchesOf(lines, sizes, least).map(([start, end]): CutPart => {
    const size = sum(sizes.slice(start, end));
    const piece: NamedPiece = {
      ...{ source: lines.slice(start, end).join(""), language, tokens: size, weight: weightOf(size) },
      exercise: `stretch/${exercises.get(exercise)! >= FEWEST_WITH_AN_EXERCISE ? exercise : ""}`,
    };
    const own = range(end - start).filter((line) => lines[start + line]!.trim() !== "");
    return { ...part, pieces: [piece], tokens: size, lines: [start + own[0]! + 1, start + own.at(-1)! + 1] };
  });
  return stretches.length > 0 ? stretches : [part];
}

/** Each student's judged parts in turn, with their other parts among the known work. */
function foldRequests(
  submissions: readonly (readonly CutPart[])[],
  isJudged: (part: CutPart) => boolean,
  history: readonly Subset[],
): ComparisonRequest<Subset>[] {
  return range(FOLDS).map((fold) => {
    const halves = submissions.map((parts) => {
      const out = parts.filter(isJudged).filter((_, index) => index % FOLDS === fold);
      return { out, rest: parts.filter((part) => !out.includes(part)) };
    });
    const rests = halves.flatMap(({ rest }) => joined(rest));
    return { questioned: halves.flatMap(({ out }) => out), known: [...history, ...rests] };
  });
}

/** Scores the parts of one assignment's work. Stretches are scored only where `withStretches` is set. */
export async function scoreParts(
  works: readonly Work[],
  known: readonly Work[],
  withStretches: boolean,
  runner: Runner,
): Promise<PartScore[]> {
  const nearest = againstOthers(works[0]!.assignment, works, known, NEAREST_ASSIGNMENTS).known;
  const history = nearest.map((work) => subsetOf(work, wholeFiles(work)));
  const files = works.map(filesOf);
  const longest = new Set(
    files.flatMap((own) =>
      own
        .filter(({ tokens }) => tokens >= FEWEST_PART_TOKENS)
        .sort((a, b) => b.tokens - a.tokens)
        .slice(0, MOST_PARTS),
    ),
  );
  const exercises = countsOf(files.flat().map(({ pieces }) => pieces[0]!.exercise));
  const stretches = (withStretches ? files : []).map((own, index) => {
    const least = Math.max(FEWEST_PART_TOKENS, works[index]!.tokens / MOST_PARTS);
    return own.flatMap((part) => cutUp(part, least, exercises));
  });
  const levels = [
    foldRequests(files, (part) => longest.has(part), history),
    foldRequests(stretches, ({ lines }) => lines !== undefined, history),
  ]
    .map((folds) => folds.filter(isAnswerable))
    .filter((folds) => folds.length > 0 && history.length > 0)
    .map((folds) => [
      { questioned: folds.flatMap(({ questioned }) => questioned), known: history },
      ...folds,
    ]);
  const answers = await compareSamples(levels.flat(), ({ pieces }) => pieces, runner);
  const parts = new Map<Subset, Part>([...files, ...stretches].flat().map((part) => [part, part]));
  return levels.flatMap(({ length }) => {
    const [alone, ...folds] = answers.splice(0, length);
    const [toHistory, toRest] = [ownScoresIn([alone!]), ownScoresIn(folds)];
    return [...toHistory].map(([sample, score]) => {
      const { student, assignment, tokens, file, lines } = parts.get(sample)!;
      const scores = { toHistory: score, toRest: toRest.get(sample) ?? score };
      return { student, assignment, tokens, file, lines, ...scores };
    });
  });
}

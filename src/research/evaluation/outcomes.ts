import { mean, pick } from "../../core/lists.ts";
import type { Context } from "../../core/runtime.ts";
import { largest } from "../../core/vectors.ts";
import type { KnownWork } from "../../style/models/known-work.ts";
import type { Model } from "../../style/models/model.ts";
import { scoreSamples } from "../../style/models/scoring.ts";
import { hit, type Prediction } from "./closed-set.ts";
import type { PartScores } from "./closed-set-schema.ts";
import { bootstrapRatio, tallyByAuthor, wilson95 } from "./intervals.ts";

export type Ranker = Pick<Model, "classifier" | "authors">;

/** A prediction, with the file that it is about. */
export interface TestOutcome extends Prediction {
  readonly work: KnownWork;
  /** The share of other authors' files in its fold that score lower than it does for its author. */
  readonly placement?: number;
}

/** Scores grow with files × authors. Past this many, a sample of the files stands for the other authors. */
const MOST_SCORES_KEPT = 2_000_000;

export function predictionOf(authors: readonly string[], scores: Float32Array, author: string): Prediction {
  return { author, ranked: pick(authors, largest(scores, 5)), choices: authors.length };
}

/** The share of other authors' rows that score lower for this label. Ties count half. */
export function placement(
  own: number,
  label: number,
  rows: readonly { label: number; scores: Float32Array }[],
): number | undefined {
  let [below, others] = [0, 0];
  for (const row of rows) {
    if (row.label === label) continue;
    below += (1 + Math.sign(own - row.scores[label]!)) / 2;
    others++;
  }
  return others === 0 ? undefined : below / others;
}

/** Every work's author must be one of the ranker's. */
export async function outcomesOf(
  { classifier, authors }: Ranker,
  test: readonly KnownWork[],
  context: Context,
): Promise<TestOutcome[]> {
  const labelOf = new Map(authors.map((author, label) => [author, label]));
  // Works are in the order of their hashes, so the first are a fair sample.
  const kept = new Set(test.slice(0, Math.ceil(MOST_SCORES_KEPT / authors.length)));
  const scored = await scoreSamples(classifier, test, context, ({ scores: { byClass } }, work) => {
    const label = labelOf.get(work.author)!;
    const outcome = { ...predictionOf(authors, byClass, work.author), work };
    return { outcome, label, own: byClass[label]!, scores: kept.has(work) ? byClass : undefined };
  });
  const rows = scored.flatMap(({ label, scores }) => (scores ? [{ label, scores }] : []));
  return scored.map(({ outcome, label, own }) => ({ ...outcome, placement: placement(own, label, rows) }));
}

/** Macro one-against-the-rest. Files are compared within a fold, as two models' scores need not be alike. */
export function macroAuc(outcomes: readonly Pick<TestOutcome, "author" | "placement">[]): number | undefined {
  const placed = outcomes.filter((each) => each.placement !== undefined);
  const authors = tallyByAuthor(placed, (each) => each.placement!);
  return placed.length === 0 ? undefined : mean(authors.map(({ part, whole }) => part / whole));
}

/** Counts distinct files, since repeats test a file again. */
export function filesIn(outcomes: readonly TestOutcome[]): number {
  return new Set(outcomes.map(({ work }) => work.id)).size;
}

/** A bootstrap over a few authors who all did alike would claim certainty, so the files set a least width. */
export function scorePart(outcomes: readonly TestOutcome[], seed: number): PartScores {
  const accuracy = mean(outcomes.map(hit));
  const overAuthors = bootstrapRatio(tallyByAuthor(outcomes, hit), seed);
  const overFiles = wilson95(accuracy, filesIn(outcomes));
  return {
    accuracy,
    interval: [Math.min(overAuthors[0], overFiles[0]), Math.max(overAuthors[1], overFiles[1])],
    chance: mean(outcomes.map(({ choices }) => 1 / choices)),
    tested: outcomes.length,
  };
}

import { sum } from "../../../core/lists.ts";
import type { Analysis } from "../analyses/analysis.ts";
import { budgetOf, firstRepeat, withAuthors } from "../analyses/budget.ts";
import { fewestFiles, withFilesEach } from "../analyses/file-count.ts";
import { narrowed } from "../needs.ts";
import { observeAll, predictionsIn } from "../observe-all.ts";
import { scorePart } from "../outcomes.ts";
import { answerable, type Trial } from "../trials.ts";
import type { DocumentCurves } from "./schema.ts";

const SIZES: readonly number[] = [2, 5, 10, 15, 20, 30, 40, 50, 60, 70];
/** The paper's last point has 10 of its 34 authors. */
const LEAST_SHARE_OF_AUTHORS = 0.25;
/** Those with the most documents stand for a larger corpus. */
const MOST_AUTHORS = 40;

interface Sample {
  readonly size: number;
  readonly authors: readonly string[];
}

/** For each size, the authors who have that many training documents in every fold. */
function samplesOf(folds: readonly Trial[]): Sample[] {
  const fewest = [...fewestFiles(folds)].sort(([, a], [, b]) => b - a).slice(0, MOST_AUTHORS);
  return SIZES.map((size) => ({
    size,
    authors: fewest.filter(([, files]) => files >= size).map(([author]) => author),
  })).filter(({ authors }) => authors.length >= Math.max(2, LEAST_SHARE_OF_AUTHORS * fewest.length));
}

/** Accuracy by training documents of each author, for every modality: among the same authors, and as Adebayo has it. */
export const documentCount: Analysis = {
  name: "documents",
  async run(main, context) {
    const { contenders, sides = [], harden, seed } = main;
    const methods = contenders.filter((_, index) => sides[index]);
    if (methods.length === 0) return "no contender reads prose and code apart";
    const shrinking = samplesOf(firstRepeat(main));
    if (shrinking.length < 2) return "too few authors have five or more training documents in every fold";
    const fixed = shrinking.map((sample) =>
      sample.authors.length === shrinking.at(-1)!.authors.length
        ? sample
        : { ...shrinking.at(-1)!, size: sample.size },
    );
    const samples = [...new Set([...fixed, ...shrinking])];
    const cost = sum(samples.map(({ size, authors }) => size * authors.length));
    const folds = firstRepeat(main).slice(0, Math.ceil(budgetOf(main, methods[0]!) / cost));
    const trials = samples.map(({ size, authors }) =>
      folds
        .map((fold) => narrowed(withFilesEach(withAuthors(fold, authors), size), contenders, methods))
        .filter((trial) => answerable(trial).length > 0),
    );
    const seen = await observeAll(methods, trials.flat(), { harden }, context, "Varying documents");
    const points = methods.flatMap(({ name }, index) => {
      const outcomes = trials.map(({ length }) => predictionsIn(seen[index]!.splice(0, length)));
      return (["fixed", "shrinking"] as const).flatMap((authorSet) =>
        ({ fixed, shrinking })[authorSet].flatMap((sample): DocumentCurves["points"] => {
          const own = outcomes[samples.indexOf(sample)]!;
          if (own.length === 0) return [];
          return [
            {
              contender: name,
              authorSet,
              size: sample.size,
              authors: sample.authors.length,
              ...scorePart(own, seed),
            },
          ];
        }),
      );
    });
    if (points.length === 0) return "the authors who have enough training documents have no held-out ones";
    return { documents: { folds: folds.length, points } };
  },
};

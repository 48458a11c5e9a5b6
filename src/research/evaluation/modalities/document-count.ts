import { sum } from "../../../core/lists.ts";
import type { Analysis } from "../analyses/analysis.ts";
import { budgetOf, firstRepeat, withAuthors } from "../analyses/budget.ts";
import { observeLists } from "../analyses/curve.ts";
import { fewestFiles, withFilesEach } from "../analyses/file-count.ts";
import { predictionsIn } from "../observe-all.ts";
import { scorePart } from "../outcomes.ts";
import type { Trial } from "../trials.ts";
import type { DocumentCurves } from "./schema.ts";

const SIZES: readonly number[] = [2, 5, 10, 15, 20, 30, 40, 50, 60, 70];
/** The paper's last point has 10 of its 34 authors. */
const LEAST_SHARE_OF_AUTHORS = 0.25;
/** In a larger corpus, only the authors with the most documents are used. */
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
    const { contenders, sides = [], seed } = main;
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
    const lists = samples.map(({ size, authors }) =>
      folds.map((fold) => withFilesEach(withAuthors(fold, authors), size)),
    );
    const seen = await observeLists("Varying documents", methods, lists, main, context);
    const points: DocumentCurves["points"] = [];
    for (const [index, { name: contender }] of methods.entries()) {
      for (const authorSet of ["fixed", "shrinking"] as const) {
        for (const sample of authorSet === "fixed" ? fixed : shrinking) {
          const own = predictionsIn(seen[index]![samples.indexOf(sample)]!);
          const { size, authors } = sample;
          if (own.length > 0)
            points.push({ contender, authorSet, size, authors: authors.length, ...scorePart(own, seed) });
        }
      }
    }
    if (points.length === 0) return "the authors who have enough training documents have no held-out ones";
    return { documents: { folds: folds.length, points } };
  },
};

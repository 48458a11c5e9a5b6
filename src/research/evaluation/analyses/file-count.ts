import { countsOf, groupedBy, sum } from "../../../core/lists.ts";
import { Random } from "../../../core/random.ts";
import { quantile } from "../../../core/statistics.ts";
import { authorsOf, type Trial } from "../trials.ts";
import type { Analysis } from "./analysis.ts";
import { basisOf, budgetOf, firstRepeat, sizesBelow, withAuthors, withinBudget } from "./budget.ts";
import { measureSizes } from "./curve.ts";

/** The fewest training files that each author has in any of the trials. */
export function fewestFiles(trials: readonly Trial[]): Map<string, number> {
  const files = trials.map(({ train }) => countsOf(train.map(({ author }) => author)));
  return new Map(
    [...files[0]!.keys()].map((author) => [author, Math.min(...files.map((each) => each.get(author) ?? 0))]),
  );
}

/** Keeps `size` training files of each author. The files kept for a smaller size are among those for a larger one. */
export function withFilesEach(trial: Trial, size: number): Trial {
  const random = new Random(trial.seed, "files of each author");
  const byAuthor = groupedBy(trial.train, ({ author }) => author);
  const kept = new Set([...byAuthor.values()].flatMap((own) => random.shuffled(own).slice(0, size)));
  return { ...trial, train: trial.train.filter((work) => kept.has(work)) };
}

/** Accuracy with fewer training files. Every point has the same authors and the same held-out files. */
export const fileCount: Analysis = {
  name: "files",
  async run(main, context) {
    const method = main.contenders[0]!;
    // Where authors take turns as strangers, the folds that know the first one's.
    const known = authorsOf(main.trials[0]!.train);
    const folds = firstRepeat(main).filter(
      ({ strangers }) => !strangers.some(({ author }) => known.has(author)),
    );
    const fewest = fewestFiles(folds);
    const most = Math.floor(quantile([...fewest.values()], 0.5));
    const authors = [...fewest.keys()].filter((author) => fewest.get(author)! >= most);
    if (most < 2 || authors.length < 2)
      return "too few authors have two or more training files in every fold";
    const sizes = [...sizesBelow(most), most];
    const largest = folds.map((trial) => withFilesEach(withAuthors(trial, authors), most));
    const trials = withinBudget(largest, (budgetOf(main, method) * most) / sum(sizes));
    const points = await measureSizes(
      "Varying files",
      sizes.map((size) => ({ size, trials: trials.map((trial) => withFilesEach(trial, size)) })),
      main,
      context,
    );
    if (points.length === 0) return "the authors who have enough training files have no held-out ones";
    return { files: { ...basisOf(method, trials), points } };
  },
};

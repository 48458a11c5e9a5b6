import { indicesByValue } from "../../core/lists.ts";
import { quantile } from "../../core/statistics.ts";
import { counted, grouped, percent } from "../../core/wording.ts";
import { type AuditedCorpus, exampleOf, MOST_EXAMPLES } from "./corpus.ts";
import type { AuditFinding } from "./finding-schema.ts";
import { severityOfShare } from "./shortcut.ts";

/** How many times the median author's files the largest may have. */
const MOST_OVER_MEDIAN: number = 3;

export function findImbalance(corpus: AuditedCorpus): AuditFinding[] {
  const { labels, folds, chance } = corpus;
  const authors = [...indicesByValue(labels).values()].sort((a, b) => b.length - a.length);
  const most = authors[0]!.length;
  const median = quantile(
    authors.map((files) => files.length),
    0.5,
  );
  let tested = 0;
  let right = 0;
  for (const { train, test } of folds) {
    const [commonest] = [...indicesByValue(train.map((file) => labels[file]!))].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    tested += test.length;
    right += test.filter((file) => labels[file] === commonest![0]).length;
  }
  const accuracy = right / Math.max(tested, 1);
  const severity = severityOfShare(accuracy - chance);
  if (severity === "low" && most < MOST_OVER_MEDIAN * median) return [];
  return [
    {
      kind: "imbalance",
      severity,
      title: "Imbalance",
      summary: `The largest author has ${counted(most, "file")} (${percent(most / labels.length)}) and the median author ${grouped(Math.round(median))}, so always naming the largest is a shortcut.`,
      figures: {
        "Most files": most,
        "Median files": Math.round(median),
        "Fewest files": authors.at(-1)!.length,
        "Authors with one file": authors.filter((files) => files.length === 1).length,
      },
      leak: { tested, answered: tested, right, accuracy, chance },
      examples: authors
        .slice(0, MOST_EXAMPLES)
        .map((files) => exampleOf(corpus, `${percent(files.length / labels.length)} of all files`, files)),
      advice: "Report macro F1 beside accuracy, or cap the files of each author.",
    },
  ];
}

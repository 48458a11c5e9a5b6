// The matcher's analyses in words, for the terminal and the report alike.

import { counted, grouped, percent } from "../../../core/wording.ts";
import type { Analyses } from "../analyses/schema.ts";
import { intervalInWords, type SummaryLine, type SummarySection } from "../summary.ts";
import type { PairResults } from "./schema.ts";

const WEIGHTS_SHOWN = 5;

export function pairsInWords({ folds, authors, samePairs, differentPairs }: PairResults): string {
  return `${counted(folds, "fold")}, ${counted(authors, "author")}, ${grouped(samePairs)} same and ${grouped(differentPairs)} different`;
}

export function secondsInWords(seconds: number): string {
  return seconds < 1 ? `${Number((1000 * seconds).toPrecision(2))} ms` : `${seconds.toFixed(1)} s`;
}

function pairSections(pairs: PairResults): SummarySection[] {
  return pairs.contenders.map(({ name, auc, aucInterval, eer, balancedAccuracy, allPairsAccuracy }) => [
    `Pairs by unseen authors (${name}, ${pairsInWords(pairs)})`,
    [
      ["AUC", auc.toFixed(4), `95% interval ${aucInterval.map((end) => end.toFixed(3)).join(" to ")}`],
      ["Equal error rate", percent(eer, 2)],
      ["Balanced accuracy", percent(balancedAccuracy, 2)],
      [
        "All-pairs accuracy",
        percent(allPairsAccuracy, 2),
        `always answering "different" gets ${percent(pairs.alwaysDifferent, 2)}`,
      ],
    ],
  ]);
}

export function matchingSections({ pairs, weights, baselines, enrolment }: Analyses): SummarySection[] {
  const sections = pairs ? pairSections(pairs) : [];
  if (weights) {
    const lines = weights.ranking
      .slice(0, WEIGHTS_SHOWN)
      .map(({ name, weight }): SummaryLine => [name, weight.toFixed(4)]);
    sections.push([
      `Mean size of first-layer weights (${weights.contender}; ${weights.start.toFixed(4)} untrained)`,
      lines,
    ]);
  }
  if (baselines) {
    const lines = baselines.map(
      ({ contender, authors, accuracy, interval, top5 }): SummaryLine => [
        `${grouped(authors)}, ${contender}`,
        percent(accuracy, 2),
        `${intervalInWords(interval)}; top 5 ${percent(top5)}`,
      ],
    );
    sections.push(["Against the baselines, by number of authors", lines]);
  }
  if (enrolment) {
    const lines = enrolment.points.map(
      ({ files, enrolling, retraining }): SummaryLine => [
        counted(files, "known file"),
        secondsInWords(enrolling),
        `against ${secondsInWords(retraining)} to retrain`,
      ],
    );
    sections.push([`Time to enrol one more author (${enrolment.contender})`, lines]);
  }
  return sections;
}

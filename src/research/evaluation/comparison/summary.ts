import { percent, signed } from "../../../core/wording.ts";
import type { Contender } from "./schema.ts";

export const PAIRED_TEST: string =
  "p is from a paired permutation test over authors, corrected for all pairs by Holm's method. Above 0.05, this corpus does not tell a contender from the best.";

export function pInWords(p: number): string {
  return p < 0.001 ? "<0.001" : p.toFixed(3);
}

export function rangeInWords([low, high]: readonly [number, number]): string {
  return `${(100 * low).toFixed(1)}–${percent(high)}`;
}

/** The rows of the table of contenders, starting with its headings. */
export function comparisonRows(contenders: readonly Contender[]): string[][] {
  return [
    ["", "Accuracy", "95% interval", "Macro F1", "Kappa", "AUC", "Points", "p"],
    ...contenders.map(({ name, accuracy, interval, macroF1, kappa, auc, againstBest }) => [
      name,
      percent(accuracy, 2),
      rangeInWords(interval),
      percent(macroF1),
      kappa.toFixed(3),
      auc?.toFixed(3) ?? "",
      againstBest ? signed(100 * againstBest.difference) : "best",
      againstBest ? pInWords(againstBest.adjustedP) : "",
    ]),
  ];
}

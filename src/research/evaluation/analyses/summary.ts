// The analyses in words, for the terminal and the report alike.

import { counted, grouped, percent, signed } from "../../../core/wording.ts";
import type { PartScores } from "../closed-set-schema.ts";
import { intervalInWords, type SummaryLine, type SummarySection } from "../summary.ts";
import type { Analyses, AnalysisBasis } from "./schema.ts";

const COLUMNS_SHOWN = 5;

export function basisInWords({ contender, folds, authors }: AnalysisBasis): string {
  return `${contender}, ${counted(folds, "fold")}, ${counted(authors, "author")}`;
}

/** "3", "3, 6, 10" or "1–8". */
export function lengthsInWords(lengths: readonly number[]): string {
  return lengths.length > 1 && lengths.at(-1) === lengths.length ? `1–${lengths.length}` : lengths.join(", ");
}

function scoreLine(label: string, { accuracy, interval }: PartScores): SummaryLine {
  return [label, percent(accuracy, 2), intervalInWords(interval)];
}

function section<Found extends AnalysisBasis>(
  title: string,
  found: Found | undefined,
  lines: (found: Found) => SummaryLine[],
): SummarySection[] {
  return found ? [[`${title} (${basisInWords(found)})`, lines(found)]] : [];
}

export function analysisSections({
  importance,
  gain,
  reduced,
  n,
  authors,
  files,
}: Analyses): SummarySection[] {
  return [
    ...section("Points of accuracy that shuffling a column costs", importance, ({ ranking }) =>
      ranking
        .slice(0, COLUMNS_SHOWN)
        .map(({ name, drop, probabilityDrop }) => [
          name,
          (100 * drop).toFixed(2),
          `and ${(100 * probabilityDrop).toFixed(2)} of the author's probability`,
        ]),
    ),
    ...section("Information gain in bits", gain, ({ ranking }) =>
      ranking
        .slice(0, COLUMNS_SHOWN)
        .map((each) => [each.name, each.gain.toFixed(3), `${each.byChance.toFixed(3)} by chance`]),
    ),
    ...section("Accuracy on the top 15 columns", reduced, ({ learners, columns }) =>
      learners.map(({ learner, full, reduced: { accuracy } }) => [
        learner,
        percent(accuracy, 2),
        `${signed(100 * (accuracy - full.accuracy))} points against all ${grouped(columns)}`,
      ]),
    ),
    ...section("Accuracy by n", n, ({ points }) =>
      points.map((point) => scoreLine(lengthsInWords(point.lengths), point)),
    ),
    ...section("Accuracy by number of authors", authors, ({ points }) =>
      points.map((point) => scoreLine(grouped(point.size), point)),
    ),
    ...section("Accuracy by training files of each author", files, ({ points }) =>
      points.map((point) => scoreLine(grouped(point.size), point)),
    ),
  ];
}

// Prose, code and fused in words, for the terminal and the report alike.

import { counted, grouped, percent } from "../../../core/wording.ts";
import type { Analyses } from "../analyses/schema.ts";
import type { Contender } from "../comparison/schema.ts";
import type { SummaryLine, SummarySection } from "../summary.ts";
import type { KeptColumns, Side } from "./schema.ts";

export const AUTHOR_SETS = {
  fixed: "the same authors throughout",
  shrinking: "all authors who have enough",
} as const;

export function sideInWords({ modality, fusion }: Side): string {
  return fusion ? `${modality}, ${fusion}` : modality;
}

export function keptInAll({ prose, code }: KeptColumns): number {
  return Math.round(prose + code);
}

/** Returns undefined for a contender that has no columns. */
export function shareOfColumns(part: keyof KeptColumns, kept: KeptColumns | undefined): number | undefined {
  return kept && kept.prose + kept.code > 0 ? kept[part] / (kept.prose + kept.code) : undefined;
}

function keptLine({ name, side, kept }: Contender): SummaryLine[] {
  if (!kept) return [];
  const shares = (["prose", "code"] as const).map(
    (part) => `${percent(shareOfColumns(part, kept) ?? 0)} ${part}`,
  );
  return [[name, grouped(keptInAll(kept)), side?.modality === "fused" ? shares.join(", ") : ""]];
}

export function modalitySections(
  contenders: readonly Contender[],
  { sparsity = [], documents }: Analyses,
): SummarySection[] {
  // Every learner has the same columns.
  const first = contenders.filter(({ side }) => side?.of === contenders.find(({ kept }) => kept)?.side?.of);
  const points = documents?.points ?? [];
  const sections: SummarySection[] = [
    ["Columns kept, on average", first.flatMap(keptLine)],
    [
      "Zeros before selection",
      sparsity.map(({ modality, zeroShare, rows, columns }) => [
        modality,
        percent(zeroShare, 2),
        `of ${counted(rows, "row")} × ${counted(columns, "column")}`,
      ]),
    ],
    ...Object.entries(AUTHOR_SETS).map(
      ([authorSet, words]): SummarySection => [
        `Accuracy by training documents of each author, with ${words}`,
        points
          .filter((point) => point.authorSet === authorSet)
          .map(({ contender, size, accuracy, authors }) => [
            `${contender}, ${size}`,
            percent(accuracy, 2),
            counted(authors, "author"),
          ]),
      ],
    ),
  ];
  return sections.filter(([, lines]) => lines.length > 0);
}

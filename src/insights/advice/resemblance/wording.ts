import { counted, percent } from "../../../core/wording.ts";
import {
  intervalInWords,
  type TextColumn,
  traitFigure,
  traitTitle,
} from "../../../research/studies/wording.ts";
import type { Difference, Resemblance } from "./schema.ts";

export function resemblanceInWords(resemblance: Resemblance): string {
  return resemblance.verdict === "resembles"
    ? `By ${resemblance.attribute}, this code is most like that of the group "${resemblance.group}".`
    : `By ${resemblance.attribute}, no group is named: ${resemblance.reason}.`;
}

/** Always shown beside a group's name. */
export function reliabilityInWords({
  balancedAccuracy,
  interval,
  chance,
  testedAuthors,
}: Resemblance): string {
  return `That is a likeness of style, and no fact about the author. On ${counted(testedAuthors, "held-out author")} the study's balanced accuracy was ${percent(balancedAccuracy)} (${intervalInWords(interval)}); chance is ${percent(chance)}.`;
}

function hereInWords(difference: Difference): string {
  if (difference.here === undefined) return "–";
  if (difference.kind === "word") return difference.here > 0 ? "yes" : "no";
  return traitFigure(difference, difference.here);
}

export const differenceColumns: readonly TextColumn<Difference>[] = [
  { title: "What they do differently", cell: traitTitle },
  { title: "That group", cell: (difference) => traitFigure(difference, difference.group) },
  { title: "Others", cell: (difference) => traitFigure(difference, difference.others) },
  { title: "This file", cell: hereInWords },
];

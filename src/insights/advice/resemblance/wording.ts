import { counted, percent, percentRange, type TextColumn } from "../../../core/wording.ts";
import { habits } from "../../../style/habits/catalogue.ts";
import { figure, metricTitles, type NumericMetric } from "../../metrics/wording.ts";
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
  return `That is a likeness of style, and no fact about the author. On ${counted(testedAuthors, "held-out author")} the study's balanced accuracy was ${percent(balancedAccuracy)} (${percentRange(interval)}); chance is ${percent(chance)}.`;
}

type TraitName = Pick<Difference, "kind" | "name">;

export function traitTitle({ kind, name }: TraitName): string {
  if (kind === "word") return `Files with the word "${name}"`;
  if (kind === "metric") return metricTitles[name as NumericMetric] ?? name;
  const description = habits.find((habit) => habit.name === name)?.description ?? name;
  return description.replace(/^[a-z](?=[a-z ]{2})(?!nake_)/, (first) => first.toUpperCase());
}

export function traitFigure({ kind, name }: TraitName, value: number): string {
  if (kind !== "metric") return percent(value, 0);
  return figure(name === "quality" ? value : Math.round(value), name === "quality" ? name : "");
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

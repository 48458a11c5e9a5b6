import { grouped } from "../../core/wording.ts";
import { table, wrapped } from "../../platform/operation/terminal.ts";
import { assessmentInWords, confusionColumn, HOW_TO_READ, scoreColumns } from "../causes/wording.ts";
import type { RecommenderResult } from "./recommender.declaration.ts";

export function recommenderText({ assessments, bins, output }: RecommenderResult): string[] {
  const columns = [...scoreColumns, confusionColumn];
  return [
    ...assessments.flatMap((assessment) => [
      assessmentInWords(assessment),
      ...table([
        columns.map(({ title }) => title),
        ...assessment.labels.map((label) => columns.map(({ cell }) => cell(label))),
      ]),
      "",
    ]),
    ...wrapped(HOW_TO_READ),
    ...(bins ? [`Files in each tenth of quality, from 0 to 0.5: ${bins.map(grouped).join("; ")}.`] : []),
    ...(output ? [`Wrote ${output}.`] : []),
  ];
}

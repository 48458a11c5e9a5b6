import { signed } from "../../../core/wording.ts";
import { traitFigure, traitTitle } from "../../../insights/advice/resemblance/wording.ts";
import { table, tabulate, wrapped } from "../../../platform/operation/terminal.ts";
import {
  accuracyInWords,
  BY_FILE_CAVEAT,
  CONFOUND_MEANING,
  classifierColumns,
  confoundColumns,
  confoundingInWords,
  distinctiveOf,
  GROUP_CAVEAT,
  groupColumns,
  leftOutInWords,
  permutationInWords,
  protocolInWords,
  verdictOf,
} from "../../studies/wording.ts";
import type { StudyResult } from "./study.declaration.ts";

const TRAITS_OF_EACH_KIND = 2;

function describeTraits({ groups, traits }: StudyResult): string[] {
  // With two groups, the traits of one are the opposite of the other's, so only one is shown.
  const rows = [...groups.entries()].slice(groups.length === 2 ? 1 : 0).flatMap(([group, { name }]) =>
    distinctiveOf(traits, group, TRAITS_OF_EACH_KIND).map((trait) => {
      const { typical, typicalOfOthers, effect } = trait.groups[group]!;
      return [
        name,
        traitTitle(trait),
        traitFigure(trait, typical),
        traitFigure(trait, typicalOfOthers),
        signed(effect),
      ];
    }),
  );
  if (rows.length === 0) return ["No single metric, habit or word differs clearly."];
  return table([["Group", "Differs in", "Its authors", "Others", "Cliff's delta"], ...rows]);
}

export function studyText(result: StudyResult): string[] {
  const { classifiers, confounds, confounded, output } = result;
  const sections = [
    [
      verdictOf(result),
      ...(confounded ? [confoundingInWords(confounded)] : []),
      accuracyInWords(result),
      permutationInWords(result.permutation),
    ].flatMap(wrapped),
    [
      ...tabulate(result.groups, groupColumns(result)),
      ...wrapped(`${protocolInWords(result)} ${leftOutInWords(result.leftOut)}`.trim()),
    ],
    [
      ...tabulate(classifiers, classifierColumns),
      ...(result.split === "by-author" ? wrapped(BY_FILE_CAVEAT) : []),
    ],
    confounds.length > 0 ? [...tabulate(confounds, confoundColumns), ...wrapped(CONFOUND_MEANING)] : [],
    confounded ? [] : [...describeTraits(result), GROUP_CAVEAT],
    output === undefined ? [] : [`Wrote ${output}.`],
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}

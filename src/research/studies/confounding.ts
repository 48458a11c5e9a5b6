// Whether a difference between groups can be told from a difference in their tasks or languages.

import { attributeKey } from "../../core/document.ts";
import { indicesByValue, mean, pick, range, sum } from "../../core/lists.ts";
import { Z_95 } from "../evaluation/intervals.ts";
import { estimateAlone, type Value, valuesOf } from "./confounds.ts";
import { type Design, testedIn } from "./design.ts";
import type { GroupStudy } from "./schema.ts";
import { intervalOf } from "./scores.ts";
import type { GroupMember } from "./selection.ts";

/** With no more than this share of files in common, the accuracy is mostly that of telling the values apart. */
const HARDLY_ANY = 0.2;

/** For each value that tested files have, their places among the predictions. */
function strataOf(values: readonly Value[], { folds }: Design): number[][] {
  return [...indicesByValue(pick(values, testedIn(folds)))].flatMap(([value, places]) =>
    value === null ? [] : [places],
  );
}

/**
 * A z-score for whether predictions follow the groups among files of one value. It is the Cochran-Mantel-Haenszel
 * score, with a variance that takes each author's files as one observation.
 */
export function agreementWithin(
  values: readonly Value[],
  design: Design,
  predicted: readonly number[],
): number {
  const tested = testedIn(design.folds);
  const byAuthor = new Map<number, number>();
  for (const places of strataOf(values, design)) {
    const files = pick(tested, places);
    const [actual, said] = [pick(design.groupOf, files), pick(predicted, places)];
    for (const group of range(design.groupCount)) {
      const [isIn, isSaid] = [actual, said].map((groups) => groups.map((each) => Number(each === group)));
      const [shareIn, shareSaid] = [mean(isIn!), mean(isSaid!)];
      for (const [at, author] of pick(design.authorOf, files).entries())
        byAuthor.set(
          author,
          (byAuthor.get(author) ?? 0) + (isIn![at]! - shareIn) * (isSaid![at]! - shareSaid),
        );
    }
  }
  const parts = [...byAuthor.values()];
  return sum(parts) / (Math.sqrt(sum(parts.map((part) => part ** 2))) || 1);
}

/** The share of tested files whose value is not their group's alone. */
function sharedPart(values: readonly Value[], design: Design): number {
  const groups = pick(design.groupOf, testedIn(design.folds));
  const apart = strataOf(values, design).filter((places) => new Set(pick(groups, places)).size === 1);
  return (groups.length - sum(apart.map(({ length }) => length))) / groups.length;
}

/** Finds whether the tasks or the languages may explain the whole result. `predicted` holds the views' predictions. */
export function findConfounding(
  members: readonly GroupMember[],
  studied: string,
  design: Design,
  predicted: readonly number[],
): GroupStudy["confounded"] {
  for (const attribute of ["task", "language"] as const) {
    if (attribute === attributeKey(studied)) continue;
    const values = valuesOf(members, attribute);
    const shared = sharedPart(values, design);
    if (shared <= HARDLY_ANY) return { attribute, reason: "not-shared", shared };
    const tellsGroup = intervalOf(estimateAlone(values, design))[0] > 1 / design.groupCount;
    if (tellsGroup && agreementWithin(values, design, predicted) < Z_95)
      return { attribute, reason: "no-difference-within", shared };
  }
  return undefined;
}

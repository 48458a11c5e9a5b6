import type { Part } from "../../core/part.ts";

/** Feature sets side by side, then steps that work on their columns alone. */
export type Group = {
  readonly name: string;
  readonly features: readonly (Part | Group)[];
  readonly steps?: readonly Part[];
  /** With a learner of its own, a group also has a vote: the answer is the mean of all learners' probabilities. */
  readonly learner?: Part;
};

/** A method made of named columns and a learner, as the papers' methods are. It is plain data. */
export type Recipe = Group & { readonly learner: Part };

/** The learner that compares pairs of files, and so can enrol and verify. */
export const MATCHER: string = "matcher";

export function isGroup(member: Part | Group): member is Group {
  return "features" in member;
}

/** Its distinct feature sets, however deep. A document has one reading for each, in this order. */
export function featureSetsOf(group: Group): Part[] {
  const all = group.features.flatMap((member) => (isGroup(member) ? featureSetsOf(member) : [member]));
  return [...new Map(all.map((part) => [keyOf(part), part])).values()];
}

/** The groups inside it, however deep, that have a vote. */
export function votersIn(group: Group): Recipe[] {
  return group.features
    .filter(isGroup)
    .flatMap((member) => [...(member.learner ? [member as Recipe] : []), ...votersIn(member)]);
}

export function keyOf({ name, settings }: Part): string {
  return JSON.stringify([name, settings]);
}

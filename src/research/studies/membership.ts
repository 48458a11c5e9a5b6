import type { AuthoredDocument } from "../../core/document.ts";
import { distinctSorted, indicesByValue, pick } from "../../core/lists.ts";
import { AS_THEY_ARE, attributeLabel, type LabelTable, labelKey, labeller } from "./labels.ts";

/** Figures about fewer authors would describe people, not a group. */
export const FEWEST_AUTHORS: number = 10;

const EXCLUSIONS = ["missing", "conflicting", "unmapped", "small-group"] as const;

/** Why an author is in no group. */
export type Exclusion = (typeof EXCLUSIONS)[number];

export interface Membership {
  readonly groupOf: ReadonlyMap<string, string>;
  readonly excluded: ReadonlyMap<string, Exclusion>;
  /** The labels that the table lacks. */
  readonly unmapped: readonly string[];
}

type Labelled = Pick<AuthoredDocument, "author" | "attributes">;

/** Each key's commonest spelling. */
export function spellingsOf(labels: readonly string[]): Map<string, string> {
  const byUse = [...indicesByValue(labels)].sort(
    ([a, ofA], [b, ofB]) => ofA.length - ofB.length || (a < b ? -1 : 1),
  );
  return new Map(byUse.map(([label]) => [labelKey(label), label]));
}

/** A label is its author's: one labelled file is enough, and all their labels must lead to one group. */
export function assignGroups(
  documents: readonly Labelled[],
  attribute: string,
  table: LabelTable = AS_THEY_ARE,
): Membership {
  const labels = documents.map((document) => attributeLabel(document, attribute));
  const toGroup = labeller(table);
  const groups = new Map(
    distinctSorted(labels.flatMap((label) => label ?? [])).map((label) => [label, toGroup(label)]),
  );
  const spelling = spellingsOf(labels.flatMap((label) => (label && groups.get(label)) ?? []));
  const groupOf = new Map<string, string>();
  const excluded = new Map<string, Exclusion>();
  for (const [author, files] of indicesByValue(documents.map((each) => each.author))) {
    const own = pick(labels, files).flatMap((label) => (label === undefined ? [] : [groups.get(label)]));
    const [key, ...others] = new Set(own.map((group) => group && labelKey(group)));
    if (own.length === 0) excluded.set(author, "missing");
    else if (others.length > 0) excluded.set(author, "conflicting");
    else if (key === undefined) excluded.set(author, "unmapped");
    else groupOf.set(author, spelling.get(key)!);
  }
  return { groupOf, excluded, unmapped: [...groups].flatMap(([label, group]) => (group ? [] : label)) };
}

/** The groups that have enough authors among these files, in code-unit order. */
export function largeGroups(files: readonly { readonly author: string; readonly group: string }[]): string[] {
  const ofAuthors = [...new Map(files.map(({ author, group }) => [author, group])).values()];
  return distinctSorted(
    [...indicesByValue(ofAuthors)].flatMap(([group, { length }]) => (length >= FEWEST_AUTHORS ? group : [])),
  );
}

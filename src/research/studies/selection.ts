import type { AuthoredDocument } from "../../core/document.ts";
import { InputError } from "../../core/errors.ts";
import { hashText } from "../../core/hash.ts";
import { compareText, indicesByValue, pick } from "../../core/lists.ts";
import { counted, someOf } from "../../core/wording.ts";
import { nearGroups } from "../audit/similarity.ts";
import { balancedSample, type Sampling } from "./balance.ts";
import { isNumeric, type LabelTable, labelKey } from "./labels.ts";
import { assignGroups, type Exclusion, FEWEST_AUTHORS, largeGroups } from "./membership.ts";

/** Why a file is not in a study. */
export type Omission = Exclusion | "duplicate" | "undersampled" | "in-training";

export interface GroupMember extends AuthoredDocument {
  readonly group: string;
  /** Its position among the documents that were given. */
  readonly position: number;
}

export interface StudySelection {
  /** In the order of the table, or else of their names. */
  readonly groups: readonly string[];
  /** Ordered by content, so that renaming or reordering files changes no result. */
  readonly members: readonly GroupMember[];
  /** Why each file was left out, by its position among the documents. */
  readonly omitted: ReadonlyMap<number, Omission>;
  /** The labels that the table lacks. */
  readonly unmapped: readonly string[];
  /** Whether so many files were near-copies that only exact ones were left out. */
  readonly keepsNearCopies: boolean;
}

export interface SelectionOptions {
  readonly attribute: string;
  readonly table?: LabelTable;
  readonly sampling?: Sampling;
  /** Leaves out all other groups. */
  readonly only?: readonly string[];
  /** When selecting a test corpus: the training files, whose authors and texts must not occur again. */
  readonly apartFrom?: readonly GroupMember[];
}

/**
 * One file of each set of near-copies is kept: two would let a classifier recall a label across the split.
 * Copies in different groups all go, since the text cannot be said to be either's.
 */
function withoutCopies(
  members: readonly GroupMember[],
  earlier: readonly GroupMember[],
  setsOf: (texts: string[]) => ArrayLike<unknown>,
): GroupMember[] {
  const all = [...earlier, ...members];
  return [...indicesByValue(setsOf(all.map(({ source }) => source))).values()].flatMap((copies) => {
    const [first, ...others] = pick(all, copies);
    return copies[0]! >= earlier.length && others.every(({ group }) => group === first!.group)
      ? [first!]
      : [];
  });
}

function refusal(
  attribute: string,
  before: readonly GroupMember[],
  unmapped: readonly string[],
  step: string,
): InputError {
  const ofAuthors = [...new Map(before.map(({ author, group }) => [author, group])).values()];
  const sizes = [...indicesByValue(ofAuthors)].sort(([, a], [, b]) => b.length - a.length);
  const found = someOf(sizes.map(([group, { length }]) => `${group} (${counted(length, "author")})`));
  const areNumbers = sizes.length > 2 && ofAuthors.every(isNumeric);
  return new InputError([
    `A study needs two groups of at least ${FEWEST_AUTHORS} authors. ${step}"${attribute}" gives ${found || "none"}.`,
    ...(unmapped.length > 0 ? [`The table has no row for: ${someOf(unmapped)}.`] : []),
    areNumbers
      ? 'Bin the numbers, as in --group "low=<10" --group "high=>=10", or with --labels.'
      : "Join labels with --group or --labels, or add more people's work. An author needs one label throughout.",
  ]);
}

function inOrder(groups: readonly string[], table?: LabelTable): string[] {
  const listed = table?.rules.map(({ group }) => labelKey(group)) ?? [];
  return groups.toSorted((a, b) => listed.indexOf(labelKey(a)) - listed.indexOf(labelKey(b)));
}

/** The files that a study of one attribute rests on: labelled, in groups of some size, without copies, and sampled. */
export function selectMembers(
  documents: readonly AuthoredDocument[],
  { attribute, table, sampling, only, apartFrom = [] }: SelectionOptions,
): StudySelection {
  const { groupOf, excluded, unmapped } = assignGroups(documents, attribute, table);
  const omitted = new Map<number, Omission>();
  const spelling = new Map(only?.map((group) => [labelKey(group), group]));
  const hashes = documents.map(({ source }) => hashText(source));
  let members = documents
    .flatMap((document, position): GroupMember[] => {
      const own = groupOf.get(document.author);
      const group = own && (spelling.get(labelKey(own)) ?? own);
      if (group === undefined) omitted.set(position, excluded.get(document.author)!);
      return group === undefined ? [] : [{ ...document, group, position }];
    })
    .sort(
      (a, b) =>
        hashes[a.position]! - hashes[b.position]! ||
        compareText(a.source, b.source) ||
        compareText(a.author, b.author),
    );
  const keep = (kept: readonly GroupMember[], reason: Omission): void => {
    const staying = new Set(kept);
    for (const member of members) if (!staying.has(member)) omitted.set(member.position, reason);
    members = members.filter((member) => staying.has(member));
  };
  const keepLargeGroups = (step: string): string[] => {
    const large = new Set(largeGroups(members).filter((group) => !only || only.includes(group)));
    if (large.size < 2) throw refusal(attribute, members, unmapped, step);
    keep(
      members.filter(({ group }) => large.has(group)),
      "small-group",
    );
    return inOrder([...large], table);
  };
  keepLargeGroups("");
  const trained = new Set(apartFrom.map(({ author }) => author));
  keep(
    members.filter(({ author }) => !trained.has(author)),
    "in-training",
  );
  keepLargeGroups("Without the authors who are also in the training corpus, ");
  const distinct = withoutCopies(members, apartFrom, nearGroups);
  // Where most files are alike, that is the tasks' doing, and spacing may be all the style that there is.
  const keepsNearCopies = 2 * distinct.length < members.length;
  keep(keepsNearCopies ? withoutCopies(members, apartFrom, (texts) => texts) : distinct, "duplicate");
  let groups = keepLargeGroups("Without copied files, ");
  if (sampling) {
    keep(pick(members, balancedSample(members, sampling)), "undersampled");
    groups = keepLargeGroups("In the balanced sample, ");
  }
  return { groups, members, omitted, unmapped, keepsNearCopies };
}

import { groupedBy, indicesByValue, pick, sum } from "../../core/lists.ts";
import { counted, percent } from "../../core/wording.ts";
import { type AuditedCorpus, exampleOf, MOST_EXAMPLES } from "./corpus.ts";
import type { AuditFinding } from "./finding-schema.ts";
import { gatherClues, measureLeak, severityOf } from "./shortcut.ts";
import { NEAR, nearGroups } from "./similarity.ts";

type Group = readonly number[];

function heldOutCopies({ folds }: AuditedCorpus, groupOf: ReadonlyMap<number, number>): number {
  return sum(
    folds.map(({ train, test }) => {
      const seen = new Set(train.map((file) => groupOf.get(file)));
      return test.filter((file) => groupOf.has(file) && seen.has(groupOf.get(file))).length;
    }),
  );
}

function findingOf(
  corpus: AuditedCorpus,
  all: readonly Group[],
  { kind, title }: Pick<AuditFinding, "kind" | "title">,
  likeness: string,
): AuditFinding[] {
  const groups = all.filter((files) => files.length > 1).sort((a, b) => b.length - a.length);
  if (groups.length === 0) return [];
  const groupOf = new Map(groups.flatMap((files, group) => files.map((file) => [file, group] as const)));
  const leak = measureLeak(
    corpus,
    gatherClues(corpus, 1, (file) => (groupOf.has(file) ? [groupOf.get(file)!] : [])),
  );
  const isShared = (files: Group): boolean => new Set(pick(corpus.labels, files)).size > 1;
  const within = groups.filter((files) => !isShared(files));
  const between = groups.filter(isShared);
  const shownBetween = between.slice(0, Math.max(2, MOST_EXAMPLES - within.length));
  const copies = heldOutCopies(corpus, groupOf);
  const advice = [
    within.length > 0 && "Keep one file of each author's group, or keep each group on one side of the split.",
    between.length > 0 &&
      "Groups that span authors do not raise a score, but no method can get them right: look for copying, starter code, two names for one person, or tasks too small to leave a choice.",
  ];
  return [
    {
      kind,
      severity: severityOf(leak),
      title,
      summary: `${counted(groupOf.size, "file")}, in ${counted(groups.length, "group")}, ${likeness}. ${counted(copies, "held-out file has", "held-out files have")} such a twin among the training files.`,
      figures: {
        Files: groupOf.size,
        "Groups within one author": within.length,
        "Groups between authors": between.length,
        "Held out with a twin in training": copies,
      },
      leak,
      examples: [
        ...within
          .slice(0, MOST_EXAMPLES - shownBetween.length)
          .map((files) => exampleOf(corpus, "within one author", files)),
        ...shownBetween.map((files) => exampleOf(corpus, "between authors", files)),
      ],
      advice: advice.filter(Boolean).join(" "),
    },
  ];
}

export function findDuplicates(corpus: AuditedCorpus): AuditFinding[] {
  const byText = indicesByValue(corpus.documents.map(({ source }) => source));
  const exact = [...byText.values()];
  // Exact copies are counted once, under their own heading: each author's first stands for the rest.
  const onePerAuthor = (files: Group): number[] =>
    [...groupedBy(files, (file) => corpus.labels[file]).values()].map(([first]) => first!);
  const near = [...indicesByValue(nearGroups([...byText.keys()])).values()]
    .filter((texts) => texts.length > 1)
    .map((texts) => pick(exact, texts).flatMap(onePerAuthor));
  return [
    ...findingOf(
      corpus,
      exact,
      { kind: "duplicates", title: "Exact duplicates" },
      "have the same text as another",
    ),
    ...findingOf(
      corpus,
      near,
      { kind: "near-duplicates", title: "Near-duplicates" },
      `share at least ${percent(NEAR, 0)} of their token sequences with another`,
    ),
  ];
}
